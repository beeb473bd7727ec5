import { useState } from "react";
import { programUrl } from "../../../../model/desktop/desktop";
import { fill } from "../../../../model/i18n/fill";
import { useRuntime, useWords } from "../../runtime/context";
import { currentLayout } from "../../runtime/layout";
import type { EmbedProps } from "../../runtime/loading/Feature";
import { onPlainClick } from "../../runtime/modifierKeys";
import { classes } from "../../ui/classes";
import controls from "../../ui/controls.module.css";
import { Glyph } from "../../ui/Glyph";
import { PLAY } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import styles from "./Demo.module.css";
import { DemoDialog } from "./DemoDialog";

/** The Run button. Without script, or with a modifier key, it links to the demo itself. */
export default function Demo({ embed }: EmbedProps<"demo">) {
  const words = useWords("demo", "runLabel");
  const { shell, navigation } = useRuntime();
  const [isOpen, setIsOpen] = useState(false);
  function run(): void {
    if (shell.desktop && currentLayout() === "desktop") navigation?.go(programUrl("run", embed.id));
    else setIsOpen(true);
  }
  return (
    <>
      <NewTabLink
        href={embed.src}
        className={classes(controls.button, styles.run)}
        aria-label={fill(words.runProject, { title: embed.title })}
        aria-haspopup="dialog"
        onClick={onPlainClick(run)}
      >
        <Glyph shape={PLAY} />
        {words.runButton}
      </NewTabLink>
      {isOpen && <DemoDialog demo={embed} onClose={() => setIsOpen(false)} />}
    </>
  );
}
