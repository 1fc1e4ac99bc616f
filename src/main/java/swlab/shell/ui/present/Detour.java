package swlab.shell.ui.present;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;
import swlab.engine.input.WindowSize;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.shell.ui.player.Workspace;

/** Values that the room calls out. They go into a copy of the run, so the script itself never changes. */
final class Detour {
    /** Nobody would click a value through a larger window. */
    private static final int MOST_LENT = 16;

    private static final Pattern POP = Pattern.compile("(?i)pop(?:\\s*x\\s*([1-9]\\d{0,6}))?");

    /** The script's values that follow the room's, from an arrival on. */
    private record Loan(int from, List<Token> values) {}

    private final Workspace workspace;
    private final ObjectProperty<Optional<Position>> leftScriptAt = new SimpleObjectProperty<>(Optional.empty());
    private Loan loan = new Loan(0, List.of());

    Detour(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Empty while the talk follows its script. */
    Optional<Position> leftScriptAt() {
        return leftScriptAt.get();
    }

    ObservableValue<Boolean> underWay() {
        return leftScriptAt.map(Optional::isPresent);
    }

    /** Pushes what was called out, or pops. The script lends its next values, so that the room sees its own leave again. */
    void take(String calledOut, Playback script, Runnable onRefused) {
        Matcher pop = POP.matcher(calledOut.strip());
        Command command = pop.matches()
                ? new Command.Pop(pop.group(1) == null ? 1 : Integer.parseInt(pop.group(1)), 0)
                : new Command.Push(ValueList.typed(calledOut), 0);
        Optional<Position> before = leftScriptAt.get();
        Loan loanBefore = loan;
        loan = nextLoan(script, command instanceof Command.Push);
        leftScriptAt.set(before.or(() -> Optional.of(workspace.player().position())));
        workspace.performQuietly(command, loan.values(), () -> {
            loan = loanBefore;
            leftScriptAt.set(before);
            onRefused.run();
        });
    }

    void end() {
        workspace.job().cancel();
        leftScriptAt.set(Optional.empty());
    }

    /** A window's worth of the script's values that the room has not seen yet, if a push is to be followed. */
    private Loan nextLoan(Playback script, boolean pushes) {
        Operations shown = workspace.playback().operations();
        int pushed = shown.end(workspace.player().position().operation());
        int from = leftScriptAt.get().isEmpty()
                ? pushed
                : loan.from()
                        + Math.max(0, loan.values().size() - (shown.elements().size() - pushed));
        if (!pushes
                || !(script.scenario().window() instanceof WindowSize.Count window)
                || window.values() > MOST_LENT) {
            return new Loan(from, List.of());
        }
        List<Element> values = script.operations().elements();
        return new Loan(
                from,
                values.subList(from, Math.min(values.size(), from + window.values())).stream()
                        .map(element -> Token.of(element.value()))
                        .toList());
    }
}
