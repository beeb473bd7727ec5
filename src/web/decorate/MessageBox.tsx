import warning from "./icons/warning.svg";
import { ModalWindow } from "./ModalWindow";

export interface Question {
  title: string;
  text: string;
  /** Handlers by button label. The first button gets focus. The default is a single OK. */
  answers?: Record<string, (() => void) | undefined>;
}

export function MessageBox({ question, onClose }: { question: Question; onClose(): void }) {
  const { title, text, answers = { OK: undefined } } = question;
  return (
    <ModalWindow
      className="messageBox"
      role="alertdialog"
      aria-describedby="question"
      title={title}
      onClose={onClose}
    >
      <div className="question">
        <img src={warning} alt="" />
        <p id="question">{text}</p>
      </div>
      <div className="answers">
        {Object.entries(answers).map(([label, answer], index) => (
          <button
            key={label}
            type="button"
            className="push"
            data-first={index === 0 || undefined}
            onClick={({ detail }) => {
              // Ignore the second click of a double-click whose first click opened this box.
              if (detail > 1) return;
              onClose();
              answer?.();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </ModalWindow>
  );
}
