import type { ReactNode } from "react";
import { fill } from "../../../../model/i18n/fill";
import { PATHS } from "../../../../model/pages/routes";
import { useRuntime, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import styles from "./BlueScreen.module.css";
import { useAnyInput } from "./useAnyInput";

const PARAMETERS = "(0x00000000, 0x00000000, 0x00000000, 0x00000000)";
/** Keys that do not restart: they move focus, are modifiers, or belong to the browser. */
const IGNORED_KEYS = /^(Tab|Shift|CapsLock|PrintScreen|F\d+)$/;

interface StopScreenProps {
  problem: string;
  name: string;
  code: string;
  cause: ReactNode;
  children: ReactNode;
}

function StopScreen({ problem, name, code, cause, children }: StopScreenProps) {
  const words = useWords("stopScreen");
  return (
    <main className={styles.screen} tabIndex={-1} data-arrival>
      <p>{problem}</p>
      <h1>{name}</h1>
      {cause}
      <p>{words.crashDetails}</p>
      <p>{`*** STOP: ${code} ${PARAMETERS}`}</p>
      {children}
    </main>
  );
}

export function BlueScreen({ children }: { children: ReactNode }) {
  const words = useWords("stopScreen");
  const {
    shell: { owner },
    navigation,
  } = useRuntime();
  useAnyInput(
    (key) => !IGNORED_KEYS.test(key),
    () => navigation?.go(PATHS.boot),
  );
  const cause = (
    <>
      <p>{words.crashCause}</p>
      <p>{words.crashAdvice}</p>
      <p>{fill(words.crashSteps, { name: owner.name })}</p>
    </>
  );
  return (
    <StopScreen
      problem={words.crashProblem}
      name="MANUALLY_INITIATED_CRASH"
      code="0x000000E2"
      cause={cause}
    >
      <p>
        {words.crashDumpStart}
        <span className={styles.dots} aria-hidden="true" />
        <br />
        {words.crashDumpEnd}
      </p>
      <Link href={PATHS.boot} className={styles.prompt}>
        {words.crashRestart}
      </Link>
      {children}
    </StopScreen>
  );
}

export function NotFoundScreen({ children }: { children: ReactNode }) {
  const words = useWords("stopScreen");
  const cause = <p>{words.notFoundCause}</p>;
  return (
    <StopScreen
      problem={words.notFoundProblem}
      name="PAGE_NOT_FOUND"
      code="0x00000404"
      cause={cause}
    >
      <Link href={PATHS.home} className={styles.prompt}>
        {words.notFoundHome}
      </Link>
      {children}
    </StopScreen>
  );
}
