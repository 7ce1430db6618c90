// Opens a map once its file has been uploaded to the library.

import "./event-in-progress.js";
import "./uploads.js";

document.addEventListener("uploaded", ({ detail }) => location.assign(detail.next));
