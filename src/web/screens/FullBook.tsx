// The working desktop draws the window itself.
import "../minihompy/windowed.css";

export { Book as default } from "./Book";
