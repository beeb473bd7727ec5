import { UNKNOWN_PLACE } from "../../../../model/visits/visits";
import { useShell, useWords } from "../../runtime/context";
import { useStore } from "../../runtime/store";
import styles from "./Counter.module.css";
import { visitsStore } from "./countVisit";

function Counter({ todayLabel, totalLabel }: { todayLabel: string; totalLabel?: string }) {
  const { visits } = useStore(visitsStore);
  return (
    <p className={styles.counter} data-needs-script>
      {`${todayLabel} `}
      <b className={styles.today}>{visits?.todayVisits}</b>
      {totalLabel ? ` | ${totalLabel} ` : " | "}
      <b className={styles.total}>{visits?.totalVisits}</b>
    </p>
  );
}

export function DesktopCounter() {
  const words = useWords("visits");
  return <Counter todayLabel={words.today} totalLabel={words.total} />;
}

export function MobileCounter() {
  return <Counter todayLabel={useWords("visits").mobileToday} />;
}

export function LastPlace() {
  const { languages } = useShell();
  const words = useWords("visits", "common");
  const { visits, hasFailed } = useStore(visitsStore);
  const place = visits?.lastVisitLocation ?? (hasFailed ? UNKNOWN_PLACE : words.loading);
  // Places are stored in English, for every language.
  if (languages && visits && place !== UNKNOWN_PLACE) return <bdi lang="en">{place}</bdi>;
  return <bdi>{place === UNKNOWN_PLACE ? words.unknownPlace : place}</bdi>;
}
