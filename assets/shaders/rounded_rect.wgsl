// Rounded boxes, circles and their outlines, with smooth edges from a distance field.

#import bevy_sprite::mesh2d_view_bindings::view

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) offset: vec2<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) form: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // From the slab's centre.
    @location(0) offset: vec2<f32>,
    @location(1) colour: vec4<f32>,
    // Half the width, half the height, the corners' radius and the stroke.
    @location(2) form: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(view.clip_from_world * vec4(in.position, 1.0), in.offset, in.colour, in.form);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let radius = in.form.z;
    let stroke = in.form.w;
    let past_corner = abs(in.offset) - in.form.xy + radius;
    var outside = length(max(past_corner, vec2(0.0))) + min(max(past_corner.x, past_corner.y), 0.0) - radius;
    if stroke > 0.0 {
        outside = abs(outside + stroke / 2.0) - stroke / 2.0;
    }
    let pixel = length(vec2(dpdx(in.offset.y), dpdy(in.offset.y)));
    return vec4(in.colour.rgb, in.colour.a * saturate(0.5 - outside / pixel));
}
