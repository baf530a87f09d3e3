import { build, install } from "./bootstrap.js";

install();
build(process.argv.slice(2));
