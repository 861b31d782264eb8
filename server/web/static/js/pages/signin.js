import { api, page } from "../api.js";
import { code, showDeadLink } from "../dead_link.js";
import { goOn } from "../destination.js";
import { $, onSubmit } from "../dom.js";

/** @param {string} [name] */
const signIn = (name) => api("POST /session", { code, name }).then(() => goOn("/"));

onSubmit("form", ({ name }) => signIn(name));
if (location.search) $("form").hidden = false;
else
  signIn().catch((error) => {
    if (error.code === "needs_name") $("form").hidden = false;
    else if (page.me) goOn("/");
    else showDeadLink(error);
  });
$("form").querySelector("input")?.focus();
