import warning from "./icons/warning.svg";
import { Window } from "./Window";

export interface Question {
  title: string;
  text: string;
  /** By their labels. The first has the focus. Without any, there is only OK. */
  answers?: Record<string, (() => void) | undefined>;
}

export function MessageBox({ question, onClose }: { question: Question; onClose(): void }) {
  const { title, text, answers = { OK: undefined } } = question;
  return (
    <Window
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
              // The box may have come up under the second click of a double-click.
              if (detail > 1) return;
              onClose();
              answer?.();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Window>
  );
}
