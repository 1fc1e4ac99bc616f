package swlab.shell.ui.player;

import java.util.List;
import java.util.function.UnaryOperator;
import swlab.engine.input.Token;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Edits;
import swlab.engine.scenario.Insertion;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Origin;
import swlab.engine.scenario.Scenario;
import swlab.shell.ui.player.ChangeQueue.Result;

/** Runs a scenario again with a change, and says where in the new run the viewer belongs. */
final class Reruns {
    private Reruns() {}

    /** The viewer stays at the same value of the stream. */
    static Result edited(Playback run, Position at, UnaryOperator<Scenario> edit) {
        Playback next = Playback.openInWindow(edit.apply(unlocated(run)));
        return new Result(next, corresponding(run, at, next));
    }

    /** The rest of the script follows the command. */
    static Result inserted(Playback run, Position at, Command command) {
        return played(Insertion.of(unlocated(run), run.operations(), at.operation(), command), at);
    }

    static Result withNextValueNow(Playback run, Position at) {
        return played(Insertion.ofNextValue(unlocated(run), run.operations(), at.operation()), at);
    }

    /** Further values follow the command in place of the rest of the script. */
    static Result branched(Playback run, Position at, Command command, List<Token> further) {
        Scenario head =
                Edits.truncate(unlocated(run), run.operations(), at.operation()).then(command);
        Scenario whole = further.isEmpty() ? head : head.then(new Command.Push(further, 0));
        return played(new Insertion(whole, Operations.of(head).count()), at);
    }

    private static Result played(Insertion insertion, Position at) {
        return new Result(
                Playback.openInWindow(insertion.scenario()),
                Position.after(at.operation()),
                Position.after(insertion.done()));
    }

    /** Once a scenario is edited, a complaint is no longer about a line of the file it came from. */
    private static Scenario unlocated(Playback run) {
        return run.scenario().withOrigin(Origin.NONE);
    }

    private static Position corresponding(Playback old, Position at, Playback next) {
        int done = at.operation();
        int pushed = old.operations().end(done);
        Operations operations = next.operations();
        if (done == 0 || pushed > operations.elements().size()) {
            return Position.START;
        }
        if (done == old.operations().count()) {
            return next.end();
        }
        boolean same = !old.operations().isPush(done) && done <= operations.count() && operations.end(done) == pushed;
        return Position.after(same ? done : operations.pushOf(pushed - 1));
    }
}
