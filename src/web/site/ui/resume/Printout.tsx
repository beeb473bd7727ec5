import "./Printout.css";
import { createPortal } from "react-dom";
import { ResumeText } from "./ResumeText";
import { usePrinting } from "./usePrinting";

/** While the page is printed, the resume as text takes its place. */
export function Printout() {
  const printout = (
    <div data-printout>
      <ResumeText />
    </div>
  );
  return usePrinting() && createPortal(printout, document.body);
}
