export { FILES } from "../../js/package/files.js";
