import { api } from "../api.js";
import { onSubmit } from "../dom.js";

onSubmit("paste", async ({ code }) => {
  const link = /\/(join|signin)(\?new)?#\w+/.exec(code);
  if (link) return location.assign(link[0]);
  await api("POST /session", { code: code.trim() });
  location.reload();
});
