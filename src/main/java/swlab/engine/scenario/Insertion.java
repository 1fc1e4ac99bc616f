package swlab.engine.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import swlab.engine.input.Durations;
import swlab.engine.input.Token;

/**
 * A script with a push or a pop put in the middle. The rest of the script follows it, but for pops that would then find
 * the window empty.
 *
 * @param done how many operations of the new script are done once the inserted ones are
 */
public record Insertion(Scenario scenario, int done) {
    /** Throws {@link BadInput} if the command cannot be carried out after so many operations. */
    public static Insertion of(Scenario scenario, Operations operations, int done, Command command) {
        Command timed = command instanceof Command.Push push ? timed(push, operations, done) : command;
        return join(scenario, operations, done, timed, rest(scenario, operations, done));
    }

    /** Pushes the stream's next value now, ahead of the pops that the script has before it. */
    public static Insertion ofNextValue(Scenario scenario, Operations operations, int done) {
        int arrival = operations.end(done);
        int pushed = operations.pushOf(arrival);
        Token next = Token.of(operations.elements().get(arrival).value());
        String time = operations.isTimed() ? Durations.write(operations.time(arrival)) : "";
        List<Command> rest = new ArrayList<>(rest(scenario, operations, pushed));
        rest.add(0, new Command.Pop(operations.rowOf(pushed) - operations.rowOf(done + 1), 0));
        return join(
                scenario,
                operations,
                done,
                new Command.Push(List.of(new Token(next.text(), next.quoted(), time)), 0),
                rest);
    }

    private static Insertion join(Scenario old, Operations before, int done, Command command, List<Command> rest) {
        Scenario head = Edits.truncate(old, before, done).then(command);
        int inserted = Operations.of(head).count();
        if (done == before.count()) {
            return new Insertion(head, inserted);
        }
        Scenario whole = Edits.withoutSurplusPops(head.withCommands(
                Stream.concat(head.commands().stream(), rest.stream()).toList()));
        Map<Integer, String> marks = new TreeMap<>(head.bookmarks());
        if (marks.size() < old.bookmarks().size()) {
            Operations after = Operations.of(whole);
            old.bookmarks().forEach((mark, name) -> {
                if (mark > done) {
                    marks.putIfAbsent(moved(Math.min(mark, before.count()), before, after, inserted), name);
                }
            });
        }
        return new Insertion(whole.withBookmarks(marks), inserted);
    }

    /** A bookmark after a push stays with that value. One after a pop keeps its distance from the next push, or the end. */
    private static int moved(int mark, Operations before, Operations after, int inserted) {
        int added = after.elements().size() - before.elements().size();
        int pushed = before.end(mark);
        int place = pushed > 0 && before.isPush(mark)
                ? after.pushOf(pushed - 1 + added)
                : pushed == before.elements().size()
                        ? after.count() - (before.count() - mark)
                        : after.pushOf(pushed + added) - (before.pushOf(pushed) - mark);
        return Math.max(inserted, place);
    }

    /** In a time window a value would come a second after the last, and might overtake the next. It comes with the last. */
    private static Command timed(Command.Push push, Operations operations, int done) {
        int next = operations.end(done);
        if (!operations.isTimed() || next == operations.elements().size()) {
            return push;
        }
        String time = Durations.write(operations.time(Math.max(0, next - 1)));
        List<Token> tokens = new ArrayList<>();
        for (Token token : push.tokens()) {
            time = token.time().isEmpty() ? time : token.time();
            tokens.add(new Token(token.text(), token.quoted(), time));
        }
        return new Command.Push(tokens, push.line());
    }

    /** The commands that are left after so many operations. */
    private static List<Command> rest(Scenario scenario, Operations operations, int done) {
        List<Command> rest = new ArrayList<>();
        for (int i = 0; i < scenario.commands().size(); i++) {
            Command command = scenario.commands().get(i);
            int start = operations.doneBefore(i);
            int left = operations.doneBefore(i + 1) - done;
            if (left <= 0) {
                continue;
            }
            if (start >= done) {
                rest.add(command);
            } else if (command instanceof Command.Pop pop) {
                rest.add(pop.count() == Command.Pop.ALL ? pop : new Command.Pop(left, pop.line()));
            } else {
                rest.add(laterValues(command, operations.end(done) - operations.end(start)));
            }
        }
        return rest;
    }

    private static Command laterValues(Command command, int skipped) {
        if (skipped == 0) {
            return command;
        }
        if (command instanceof Command.Generate generate) {
            double[] all = generate.shape().generate(generate.count(), generate.seed());
            return new Command.Push(new NumberTokens(all, all.length).after(skipped), generate.line());
        }
        if (((Command.Push) command).tokens() instanceof NumberTokens numbers) {
            return new Command.Push(numbers.after(skipped), command.line());
        }
        List<Token> tokens = new ArrayList<>();
        long left = skipped;
        for (Token token : ((Command.Push) command).tokens()) {
            Token.Range range = token.range();
            if (left <= 0) {
                tokens.add(token);
            } else if (range != null && range.count() > left) {
                tokens.add(new Token(range.get(left) + ".." + range.last(), false, token.time()));
            }
            left -= token.count();
        }
        return new Command.Push(tokens, command.line());
    }
}
