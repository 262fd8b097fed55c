import { Component, type ReactNode } from 'react';
import { ErrorState } from './states.tsx';
import { messageOf } from './toast.ts';

interface RescueProps {
  title: string;
  /** When it changes, the children get another try. */
  subject?: unknown;
  children: ReactNode;
}

/** Stands in for children that throw as they are drawn. React would otherwise leave a blank window. */
export class Rescue extends Component<RescueProps, { message: string | null }> {
  override state: { message: string | null } = { message: null };

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override componentDidUpdate({ subject }: RescueProps) {
    if (subject !== this.props.subject) this.#retry();
  }

  readonly #retry = () => this.setState({ message: null });

  override render() {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return <ErrorState title={this.props.title} message={message} retry={this.#retry} />;
  }
}
