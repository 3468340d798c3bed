//! Turns a drawing's rectangles into one mesh, whose shader cuts each quad to shape.

use bevy::{
    asset::{RenderAssetUsages, load_internal_asset, weak_handle},
    prelude::*,
    render::{
        mesh::{Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology},
        render_resource::{
            AsBindGroup, RenderPipelineDescriptor, ShaderRef, SpecializedMeshPipelineError, VertexFormat,
        },
        view::NoFrustumCulling,
    },
    sprite::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
    window::PrimaryWindow,
};

use super::{Drawing, RoundedRect};
use crate::common::{palette::to_bevy, schedule::ViewSet, screen::Layout};

const SHADER: Handle<Shader> = weak_handle!("6f1c0c52-7f0e-4f4b-9a57-2f3f3d5c9b41");
const MATERIAL: Handle<RoundedRectMaterial> = weak_handle!("0b6d5c1e-3a57-4f0c-8f7e-91c4a7d2e863");
/// Half the width, half the height, the corners' radius and the stroke.
const ATTRIBUTE_FORM: MeshVertexAttribute = MeshVertexAttribute::new("Form", 0x51ab, VertexFormat::Float32x4);

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/rounded_rect.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<RoundedRectMaterial>::default())
        .add_systems(Update, update_meshes.in_set(ViewSet::Mesh));
    app.world_mut().resource_mut::<Assets<RoundedRectMaterial>>().insert(&MATERIAL, RoundedRectMaterial {});
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct RoundedRectMaterial {}

impl Material2d for RoundedRectMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_UV_0.at_shader_location(1),
            Mesh::ATTRIBUTE_COLOR.at_shader_location(2),
            ATTRIBUTE_FORM.at_shader_location(3),
        ])?];
        Ok(())
    }
}

fn update_meshes(
    window: Single<&Window, With<PrimaryWindow>>,
    layout: Res<Layout>,
    mut painted_scale: Local<f32>,
    mut drawings: Query<(Entity, Ref<Drawing>, &mut Transform, Option<&Mesh2d>)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let scale = window.scale_factor() * layout.zoom;
    let rescaled = std::mem::replace(&mut *painted_scale, scale) != scale;
    for (entity, drawing, mut transform, handle) in &mut drawings {
        if !drawing.is_changed() && !rescaled || drawing.rects.is_empty() && handle.is_none() {
            continue;
        }
        transform.translation.z = drawing.layer.into();
        match handle {
            _ if drawing.rects.is_empty() => {
                commands.entity(entity).remove::<Mesh2d>();
            }
            Some(handle) => meshes.insert(handle, mesh_of(&drawing.rects, scale)),
            None => {
                let mesh = Mesh2d(meshes.add(mesh_of(&drawing.rects, scale)));
                commands.entity(entity).insert((mesh, MeshMaterial2d(MATERIAL), NoFrustumCulling));
            }
        }
    }
}

fn mesh_of(rects: &[RoundedRect], scale: f32) -> Mesh {
    const CORNERS: [Vec2; 4] = [Vec2::NEG_ONE, Vec2::new(-1.0, 1.0), Vec2::ONE, Vec2::new(1.0, -1.0)];
    let snap = |point: Vec2| (point * scale).round() / scale;
    let count = rects.len() * CORNERS.len();
    let (mut positions, mut offsets) = (Vec::with_capacity(count), Vec::with_capacity(count));
    let (mut colours, mut forms) = (Vec::with_capacity(count), Vec::with_capacity(count));
    for rounded in rects {
        // Upright edges stay sharp when they lie between physical pixels.
        let half = snap(rounded.rect.size()) / 2.0;
        let centre = if rounded.axis.y == 0.0 { snap(rounded.rect.min) + half } else { rounded.rect.center() };
        let down = rounded.axis.normalize_or(Vec2::X).perp();
        for corner in CORNERS {
            // One more pixel all round leaves room for the smoothed edge.
            let offset = corner * (half + 1.0);
            let point = centre + offset.x * rounded.axis + offset.y * down;
            positions.push([point.x, -point.y, 0.0]);
            offsets.push(offset.to_array());
        }
        colours.extend([to_bevy(rounded.color).to_linear().to_f32_array(); 4]);
        forms.extend([[half.x, half.y, rounded.radius.min(half.min_element()), rounded.stroke]; 4]);
    }
    let indices = (0..rects.len() as u32).flat_map(|rounded| [0, 1, 2, 0, 2, 3].map(|corner| rounded * 4 + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, offsets)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_attribute(ATTRIBUTE_FORM, forms)
        .with_inserted_indices(Indices::U32(indices.collect()))
}
