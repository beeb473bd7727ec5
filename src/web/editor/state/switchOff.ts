import { t } from "../words/words";
import { api } from "./api";
import { edit } from "./edits";
import { textOf } from "./files";
import { say, warn } from "./notices";
import { formOf, refreshSite, settingsSource } from "./site";

/** Turns a setting off. That takes the place of a room or of songs, so the bin gets a copy first. */
export async function switchOff(key: string, value: string | boolean): Promise<void> {
  const { file } = settingsSource();
  const hasContent = typeof formOf(settingsSource()).at([key]).tree === "object";
  try {
    if (hasContent) await api.remove(file, { text: textOf(file) });
  } catch (error) {
    return warn(error);
  }
  edit((texts) => {
    const settings = formOf(settingsSource(), texts);
    if (hasContent) settings.remove([], key);
    settings.write([key], value);
  });
  if (hasContent) say(t("copyKept", { file }));
  await refreshSite();
}
