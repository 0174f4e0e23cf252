import { Undo2 } from "lucide-preact";
import { nextUndo, undo } from "../../model/actions";
import { perform, session } from "../../state/session";
import { Button } from "./Button";

export function UndoButton({ iconOnly }: { iconOnly?: boolean }) {
  const name = nextUndo(session.value);
  return (
    <Button
      icon={Undo2}
      label="Undo"
      title={name ? `Undo ${name}` : undefined}
      idle={!name}
      onClick={() => perform(undo())}
    >
      {!iconOnly && "Undo"}
    </Button>
  );
}
