import display from "../../site/apps/display/icon.svg";
import { ICONS } from "../../site/ui/icons";
import { SECTIONS, sectionNamed } from "../sections/sections";
import type { WordKey } from "../words/words";

/** Each is a section of the URL, so that Back and a reload work as in the editor. */
export const STEPS = [
  { name: "start", title: "stepStart", icon: ICONS.document },
  { name: "check", title: "stepCheck", icon: ICONS.card },
  { name: "repositories", title: "stepRepositories", icon: ICONS.folder },
  { name: "look", title: "stepLook", icon: display },
  { name: "public", title: "stepPublic", icon: ICONS.browser },
] as const satisfies { name: string; title: WordKey; icon: string }[];

export type Step = (typeof STEPS)[number];

/** A click in the preview asks for one of the editor's sections, which belongs to a step. */
export function stepOf(section: string): Step {
  const ofSection = SECTIONS[sectionNamed(section)].form === "resume" ? STEPS[1] : STEPS[3];
  return STEPS.find(({ name }) => name === section) ?? ofSection;
}
