import "./uploads.js";

document.addEventListener("uploaded", ({ detail }) => location.assign(detail.next));
