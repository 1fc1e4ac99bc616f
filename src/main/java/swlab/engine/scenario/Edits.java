package swlab.engine.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;

/** Changes to a script that affect more than one of its lines. */
public final class Edits {
    private Edits() {}

    /** The script cut off after some operations, so that a different future can follow. */
    public static Scenario truncate(Scenario scenario, Operations operations, int done) {
        if (done == operations.count()) {
            return scenario;
        }
        List<Command> kept = new ArrayList<>();
        int index = 0;
        while (operations.doneBefore(index + 1) <= done) {
            kept.add(scenario.commands().get(index++));
        }
        int start = operations.doneBefore(index);
        int pushes = operations.end(done) - operations.end(start);
        if (pushes > 0) {
            kept.add(firstValues(scenario.commands().get(index), pushes));
        }
        // If the cut removes a push but not the pops that it caused, those pops are written out.
        int pops = done - (pushes > 0 ? operations.pushOf(operations.end(done) - 1) : start);
        if (pops > 0) {
            kept.add(new Command.Pop(pops, 0));
        }
        return scenario.withCommands(kept).withBookmarks(new TreeMap<>(scenario.bookmarks()).headMap(done, true));
    }

    /** Leaves out pops that would find the window empty, as some may after it has been made smaller. */
    public static Scenario withoutSurplusPops(Scenario scenario) {
        Operations operations = new ScriptExpander(scenario, true).run();
        List<Command> kept = new ArrayList<>();
        for (int i = 0; i < scenario.commands().size(); i++) {
            Command command = scenario.commands().get(i);
            int possible = operations.doneBefore(i + 1) - operations.doneBefore(i);
            if (!(command instanceof Command.Pop pop) || pop.count() <= possible) {
                kept.add(command);
            } else if (possible > 0) {
                kept.add(new Command.Pop(possible, command.line()));
            }
        }
        return scenario.withCommands(kept);
    }

    /** The same settings on other values, without the title and bookmarks that belonged to the old ones. */
    public static Scenario withValues(Scenario scenario, String values) {
        return scenario.withTitle("")
                .withBookmarks(Map.of())
                .withCommands(List.of(new Command.Push(ValueList.split(values), 0)));
    }

    private static Command firstValues(Command command, int count) {
        if (command instanceof Command.Generate generate) {
            // The values of some shapes depend on how many there are.
            double[] all = generate.shape().generate(generate.count(), generate.seed());
            return Arrays.equals(all, 0, count, generate.shape().generate(count, generate.seed()), 0, count)
                    ? new Command.Generate(generate.shape(), count, generate.seed(), generate.line())
                    : new Command.Push(new NumberTokens(all, count), generate.line());
        }
        if (((Command.Push) command).tokens() instanceof NumberTokens numbers) {
            return new Command.Push(numbers.first(count), command.line());
        }
        List<Token> tokens = new ArrayList<>();
        long left = count;
        for (Token token : ((Command.Push) command).tokens()) {
            if (left <= 0) {
                break;
            }
            Token.Range range = token.range();
            boolean cut = range != null && range.count() > left;
            tokens.add(
                    range != null && cut
                            ? new Token(range.first() + ".." + range.get(left - 1), false, token.time())
                            : token);
            left -= token.count();
        }
        return new Command.Push(tokens, command.line());
    }
}
