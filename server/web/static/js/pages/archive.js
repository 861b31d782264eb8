import { $ } from "../dom.js";

if (matchMedia("(min-width: 900px)").matches) $("search").setAttribute("open", "");
