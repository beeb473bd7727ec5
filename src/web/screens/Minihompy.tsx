import type { ReactNode } from "react";
import { Window } from "../desktop/Window";
import { Book } from "./Book";

export default function MinihompyScreen(props: { children?: ReactNode }) {
  return (
    <Window>
      <Book {...props} />
    </Window>
  );
}
