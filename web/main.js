// Starts the app, and takes the loading screen away.

import start from "./quartet.js";

await start();
document.getElementById("loading")?.remove();
document.getElementById("quartet")?.focus();
