import map from "../../site/ui/icons/map.svg";
import chart from "../art/chart.svg";
import form from "../form.module.css";
import { PanelSection, ScrollArea } from "../PanelSection";
import type { TabProps } from "../session";
import { formatCount, site, words } from "../site";
import { DayChart } from "./DayChart";
import { PeriodBar } from "./PeriodBar";
import { Ranking } from "./Ranking";
import styles from "./VisitsTab.module.css";

export function VisitsTab(props: TabProps) {
  const { todayVisits, totalVisits, days, places } = props.state.report;
  return (
    <>
      <PeriodBar {...props} />
      <ScrollArea label={words.visits}>
        {!site.has.visits && <p className={form.empty}>{words.countedElsewhere}</p>}
        <p className={styles.counter}>
          {words.today} <b className={styles.today}>{formatCount(todayVisits)}</b>
          <i aria-hidden="true" /> {words.total} <b>{formatCount(totalVisits)}</b>
        </p>
        <PanelSection title={words.visitsByDay} icon={chart}>
          <DayChart
            label={words.visitsByDay}
            days={days.map(({ day, visits }) => ({ day, count: visits }))}
          />
        </PanelSection>
        <PanelSection title={words.topPlaces} icon={map}>
          <Ranking rows={places.map(({ place, visits }) => ({ name: place, count: visits }))} />
        </PanelSection>
      </ScrollArea>
    </>
  );
}
