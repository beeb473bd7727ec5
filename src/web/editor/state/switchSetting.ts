import { switchOff, switchOn } from "../../../content/edit/text/switchOff";
import { edit } from "./edits";
import { formOf, settingsSource } from "./site";

/** For a setting whose "off" takes the place of its content, as with the room and the songs. */
export function switchSetting(key: string, isOn: boolean, [on, off]: [string, string]): void {
  edit((texts) => {
    const { file, written } = formOf(settingsSource(), texts).at([key]);
    const [name, text] = [String(written[0]), texts.get(file)];
    texts.put(file, isOn ? switchOn(file, text, name, on) : switchOff(file, text, name, off));
  });
}
