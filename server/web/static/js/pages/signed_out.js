import { api } from "../api.js";
import { goOn, rememberThisPage } from "../destination.js";
import { $, onSubmit } from "../dom.js";

if ($("paste") && location.pathname !== "/") rememberThisPage();
onSubmit("paste", async ({ code }) => {
  const link = /\/(join|signin)(\?new)?#\w+/.exec(code);
  if (link) return location.assign(link[0]);
  await api("POST /session", { code: code.trim() });
  goOn(location.href);
});
