import type { ComponentProps, KeyboardEvent } from "react";
import {
  type LocatedNode,
  nodeAt,
  parentOf,
  resolvePath,
} from "../../../../model/desktop/fileTree";
import { findByName } from "../../../../model/desktop/findByName";
import { fill } from "../../../../model/i18n/fill";
import { fillCount } from "../../../../model/i18n/plurals";
import { useShell, useView, useWords } from "../../runtime/context";
import { isModified } from "../../runtime/modifierKeys";
import { urlOf } from "../../runtime/navigation/urls";
import { AppBody } from "../../ui/appKit/AppBody";
import chrome from "../../ui/appKit/chrome.module.css";
import type { AppProps, MenuGroups, MenuItem } from "../../ui/appKit/contract";
import { focusByArrow, opensAtOnce } from "../../ui/appKit/itemInput";
import { fileUrl, openFile } from "../../ui/appKit/openFile";
import { searchOutcome } from "../../ui/appKit/SearchField";
import { ToolbarButton } from "../../ui/appKit/ToolbarButton";
import { useTree } from "../../ui/appKit/useTree";
import { classes } from "../../ui/classes";
import { AddressBar } from "./AddressBar";
import styles from "./Explorer.module.css";
import { Details, Thumbnails } from "./FileList";
import { COLUMNS, sorted } from "./sorting";
import { placesOf, TaskPane } from "./TaskPane";
import { useExplorerState, VIEWS } from "./useExplorerState";
import { useFolderState } from "./useFolderState";
import { useListing } from "./useListing";

/** Scrolls to a restored selection. A focused item is in view, and must not move under a click. */
function reveal(item: HTMLElement | null): void {
  if (item !== document.activeElement) item?.scrollIntoView({ block: "nearest" });
}

export default function ExplorerApp({ desk, frame, file = "/" }: AppProps) {
  const words = useWords("explorerApp", "files", "search", "windows", "common");
  const [shell, { language }] = [useShell(), useView().page];
  const path = resolvePath("/", file);
  const [state, change] = useExplorerState(path);
  const [local, changeLocal] = useFolderState(frame, path);
  const tree = useTree(desk);
  const node = tree.data && nodeAt(tree.data, path);
  const folder = node?.children && { path, node };
  const query = local.query.trim();
  const listing = useListing(desk, tree.data, folder, query);
  const items = sorted(listing.items ?? [], state, language);
  const selected = items.find((item) => item.path === local.selected);

  function enter(to: string): void {
    changeLocal({ path: to, selected: parentOf(path) === to ? path : "" });
    frame.showFile(to === "/" ? "" : to);
  }

  const open = (item: LocatedNode) =>
    item.node.children
      ? enter(item.path)
      : openFile({ ...item.node, path: item.path }, shell, desk);

  function openTyped(typed: string): void {
    const found = tree.data && findByName(tree.data, path, typed);
    if (found) open(found);
    else changeLocal({ missing: typed });
  }

  const step = (label: string, by: number): MenuItem => ({
    label,
    isDisabled: !state.paths[state.at + by],
    run() {
      change({ at: state.at + by });
      enter(state.paths[state.at + by] ?? "/");
    },
  });
  const [back, forward] = [step(words.goBack, -1), step(words.goForward, 1)];
  const up = { label: words.goUp, isDisabled: path === "/", run: () => enter(parentOf(path)) };
  const fileItems = (item: LocatedNode | undefined): MenuItem[] => [
    { label: words.openItem, isDisabled: !item, run: () => item && open(item) },
    {
      label: words.showInPortfolio,
      isDisabled: !item?.node.page,
      run: () => desk.go(`${item?.node.page}`),
    },
  ];
  const menus: Record<"fileMenu" | "viewMenu" | "goMenu", MenuGroups> = {
    fileMenu: [fileItems(selected), [{ label: words.close, run: frame.close }]],
    viewMenu: [
      VIEWS.map((view) => ({
        label: words[`${view}View`],
        isChecked: view === state.view,
        run: () => change({ view }),
      })),
      [undefined, ...COLUMNS].map((column) => ({
        label: column ? fill(words.sortBy, { column: words[`${column}Column`] }) : words.ownOrder,
        isChecked: column === state.column,
        run: () => change({ column, isDescending: false }),
      })),
    ],
    goMenu: [
      [back, forward, up],
      (tree.data ? placesOf(tree.data) : []).map((place) => ({
        label: place.node.title,
        run: () => open(place),
      })),
    ],
  };

  const linkOf = (item: LocatedNode): ComponentProps<"a"> => ({
    href: urlOf(shell, fileUrl({ ...item.node, path: item.path }, shell)),
    draggable: false,
    tabIndex: item === (selected ?? items[0]) ? 0 : -1,
    ...(item === selected && { "data-selected": "", ref: reveal }),
    onFocus: () => changeLocal({ selected: item.path }),
    onClick(event) {
      if (isModified(event)) return;
      event.preventDefault();
      // Safari does not focus a clicked link.
      event.currentTarget.focus();
      if (opensAtOnce(event)) open(item);
    },
    onDoubleClick: (event) => opensAtOnce(event) || open(item),
    onContextMenu: (event) => desk.showMenu(event, [fileItems(item)]),
  });

  function onKey(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === "Backspace" && !up.isDisabled) up.run();
    else focusByArrow(event);
  }

  const missing = local.missing || (tree.data && !folder && !query ? path : "");
  const count = items.length;
  const found = searchOutcome(words, count, query);
  const status = query
    ? listing.isCurrent
      ? found
      : words.searching
    : tree.data
      ? fillCount(words.itemCount, count, language)
      : words.loading;
  return (
    <AppBody className={styles.explorer}>
      <div className={classes(chrome.bar, styles.menuBar)}>
        {Object.entries(menus).map(([name, groups]) => (
          <button
            key={name}
            type="button"
            className={chrome.tool}
            aria-haspopup="menu"
            onClick={(event) => desk.showMenu(event, groups)}
          >
            {words[name as keyof typeof menus]}
          </button>
        ))}
      </div>
      <div className={classes(chrome.bar, styles.toolbar)}>
        <ToolbarButton icon="back" isDisabled={back.isDisabled} onClick={back.run}>
          {back.label}
        </ToolbarButton>
        <ToolbarButton
          icon="forward"
          label={forward.label}
          isDisabled={forward.isDisabled}
          onClick={forward.run}
        />
        <ToolbarButton icon="up" label={up.label} isDisabled={up.isDisabled} onClick={up.run} />
        <span className={chrome.end} />
        {VIEWS.map((view) => (
          <ToolbarButton
            key={view}
            icon={view}
            aria-pressed={view === state.view}
            onClick={() => change({ view })}
          >
            <span>{words[`${view}View`]}</span>
          </ToolbarButton>
        ))}
      </div>
      <AddressBar
        folder={path}
        onAddress={openTyped}
        query={local.query}
        onQuery={(text) => changeLocal({ query: text, missing: "" })}
      />
      <div className={styles.body}>
        {tree.data && (
          <TaskPane root={tree.data} folder={path} subject={selected ?? folder} open={open} />
        )}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: events bubble from its links. */}
        <div
          key={path}
          className={styles.files}
          tabIndex={-1}
          data-focus-fallback
          onKeyDown={onKey}
          onContextMenu={(event) => desk.showMenu(event, menus.viewMenu)}
        >
          {tree.failure || listing.failure}
          {missing && <p role="alert">{fill(words.noSuchFile, { path: missing })}</p>}
          {query && listing.isCurrent && !listing.failure && count === 0 && <p>{found}</p>}
          {state.view === "details" && count > 0 ? (
            <Details items={items} linkOf={linkOf} order={state} onOrder={change} />
          ) : (
            <Thumbnails items={items} linkOf={linkOf} />
          )}
        </div>
      </div>
      <div className={chrome.status}>
        <span role="status">{status}</span>
        <bdi>{selected?.path}</bdi>
      </div>
    </AppBody>
  );
}
