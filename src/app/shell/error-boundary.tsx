import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../engine';
import { showError } from '../../store';
import { Button, EmptyState, Screen } from '../../ui';

interface BoundaryProps {
  /** Without one, the part is left out and a notice says why. */
  fallback?: ComponentType<{ error: unknown }>;
  children: ComponentChildren;
}

/** Keeps an error in one part of the app from taking down the rest. */
export function ErrorBoundary({ fallback: Fallback, children }: BoundaryProps): ComponentChildren {
  const [error] = useErrorBoundary((caught) => {
    console.error(caught);
    if (!Fallback) showError(`Part of this screen went wrong: ${messageOf(caught)}`);
  });
  return error ? Fallback && <Fallback error={error} /> : children;
}

export function BrokenScreen({ error }: { error: unknown }): VNode {
  return (
    <Screen
      title="This screen broke"
      dock={
        <>
          <Button to="/settings">Back up</Button>
          <Button look="main" onClick={() => location.reload()}>
            Reload
          </Button>
        </>
      }
    >
      <EmptyState icon="gi:broken-pottery" title="Your campaign is safe">
        The other screens still work. The cause: {messageOf(error)}
      </EmptyState>
    </Screen>
  );
}
