import { useEffect } from "react";
import { programUrl } from "../../../../model/desktop/desktop";
import { fill } from "../../../../model/i18n/fill";
import { desktopOf, useShell, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { AppIcon } from "../../ui/appKit/AppIcon";
import type { AppProps } from "../../ui/appKit/contract";
import { DemoFrame } from "../../ui/demo/DemoFrame";
import styles from "./Run.module.css";

/** Runs the demo that its URL names. With none, it lists them. */
export default function RunApp({ frame, file }: AppProps) {
  const words = useWords("runLabel");
  const { demos = [] } = desktopOf(useShell());
  const demo = demos.find(({ id }) => id === file);
  useEffect(() => {
    if (demo) frame.setTitle(demo.title, demo.icon);
  }, [frame, demo]);
  if (demo) return <DemoFrame demo={demo} />;
  return (
    <div className={styles.demos}>
      {demos.map(({ id, title, icon }) => (
        <Link key={id} href={programUrl("run", id)}>
          <AppIcon name="run" own={icon} size={48} />
          {fill(words.runProject, { title })}
        </Link>
      ))}
    </div>
  );
}
