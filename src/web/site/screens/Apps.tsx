export { AppRow as default } from "../desktop/windowed/AppRow";
