import { Component, type ReactNode } from "react";
import { useWords } from "../context";
import { FailureNotice } from "./FailureNotice";

function Fallback({ onRetry }: { onRetry(): void }) {
  const words = useWords("common");
  return <FailureNotice words={words} failure={words.featureFailed} onRetry={onRetry} />;
}

/** Keeps an exception in one screen or feature from blanking the page. React logs it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return <Fallback onRetry={() => this.setState({ hasFailed: false })} />;
  }
}
