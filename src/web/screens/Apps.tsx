export { AppRow as default } from "../desktop/full/AppRow";
