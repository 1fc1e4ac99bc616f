package swlab.feature.lesson.query;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Costs;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;

/** Finds the position that a phrase such as "before the second flip" means. */
final class Moments {
    private static final Messages TEXT = Messages.of(Moments.class);
    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");
    private static final List<String> EVENTS =
            List.of("start", "end", "push", "pop", "operation", "flip", "drop", "tie", "expiry", "wrong result");
    static final Pattern PHRASE = Pattern.compile("(?i)(?:(before|after|at|in) )?(?:the )?(?:("
            + String.join("|", ORDINALS)
            + "|[1-9]\\d{0,5}(?:st|nd|rd|th)|last|next|costliest) )?(.+?)(?: (after .+))?");
    private static final Pattern OF_VALUE = Pattern.compile("(?i)(push|pop) (?:of )?(\\S+)");

    private final Playback playback;
    private final Operations operations;
    private final int lane;
    private final Position now;

    Moments(Playback playback, int lane, Position now) {
        this.playback = playback;
        this.operations = playback.operations();
        this.lane = lane;
        this.now = now;
    }

    Position find(String phrase) {
        Matcher parts = PHRASE.matcher(phrase);
        if (!parts.matches()) {
            return now;
        }
        String event = parts.group(3);
        String ordinal = requireNonNullElse(parts.group(2), "first").toLowerCase(Locale.ROOT);
        if (event.matches("(?i)start|end") && parts.group(2) == null && parts.group(4) == null) {
            return event.equalsIgnoreCase("end") ? playback.end() : Position.START;
        }
        Position from = parts.group(4) != null ? find(parts.group(4)) : ordinal.equals("next") ? now : Position.START;
        IntPredicate whole = wholeOperations(event);
        Stream<Position> all = (whole == null
                        ? steps(event, from)
                        : numbers(from).filter(whole).mapToObj(Position::after))
                .filter(position -> position.compareTo(from) > 0);
        Position found = (ordinal.equals("costliest")
                        ? all.reduce((best, other) -> cost(other) > cost(best) ? other : best)
                        : pick(all, ordinal))
                .orElseThrow(() -> new BadInput(TEXT.get("never", BadInput.quote(phrase))));
        if (!"before".equalsIgnoreCase(parts.group(1))) {
            return found;
        }
        return whole == null ? playback.previous(found) : Position.after(found.done() - 1);
    }

    static <T> Optional<T> pick(Stream<T> all, String ordinal) {
        return switch (ordinal) {
            case "last" -> all.reduce((earlier, later) -> later);
            case "next" -> all.findFirst();
            default ->
                all.skip(
                                ORDINALS.contains(ordinal)
                                        ? ORDINALS.indexOf(ordinal)
                                        : Integer.parseInt(ordinal.replaceAll("\\D", "")) - 1)
                        .findFirst();
        };
    }

    /** Null if the event is not a kind of operation, and so must be a step. */
    private @Nullable IntPredicate wholeOperations(String event) {
        String lower = event.toLowerCase(Locale.ROOT);
        Matcher valued = OF_VALUE.matcher(event);
        if (valued.matches() && !stepNames().contains(lower)) {
            return number -> operations.isPush(number) == lower.startsWith("push")
                    && Typed.states(
                            valued.group(2), List.of(operations.element(number).text()));
        }
        return switch (lower) {
            case "operation" -> number -> true;
            case "push" -> operations::isPush;
            case "pop" -> number -> !operations.isPush(number);
            case "flip" -> number -> costs().flips().get(number);
            case "drop" ->
                number -> operations.isPush(number) && !dropped(number).isEmpty();
            case "expiry" ->
                number -> !operations.isPush(number) && !dropped(number).isEmpty();
            case "tie" ->
                number -> operations.isPush(number)
                        && dropped(number).stream()
                                .map(arrival ->
                                        operations.elements().get(arrival).value())
                                .anyMatch(operations.element(number).value()::equals);
            case "wrong result" -> this::isWrong;
            default -> null;
        };
    }

    private Stream<Position> steps(String name, Position from) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (!stepNames().contains(lower)) {
            List<String> known =
                    Stream.concat(EVENTS.stream(), stepNames().stream()).toList();
            throw new BadInput(TEXT.get("unknownEvent", BadInput.quote(name), Spelling.advice(name, known)));
        }
        return numbers(from)
                .filter(number -> laneAt(Position.after(number)).step().events().stream()
                        .anyMatch(event -> spoken(event.name()).equals(lower)))
                .boxed()
                .flatMap(number -> PageRun.steps(playback, number))
                .filter(position -> {
                    LaneFrame<?> frame = laneAt(position);
                    return !frame.waiting()
                            && spoken(requireNonNull(frame.stepName())).equals(lower);
                });
    }

    private boolean isWrong(int number) {
        Position after = Position.after(number);
        return playback.judge(number, laneAt(after).result(), PageRun.truth(playback, number))
                .isWrong();
    }

    private List<Integer> dropped(int number) {
        return Snapshot.of(laneAt(Position.after(number))).lostSince(Snapshot.of(laneAt(Position.after(number - 1))));
    }

    private IntStream numbers(Position from) {
        return IntStream.rangeClosed(from.done() + 1, operations.count());
    }

    private int cost(Position position) {
        return costs().work(position.operation());
    }

    private Costs costs() {
        return playback.runs().get(lane).costs();
    }

    private LaneFrame<?> laneAt(Position position) {
        return playback.frame(position).lanes().get(lane);
    }

    private List<String> stepNames() {
        return playback.runs().get(lane).algorithm().steps().stream()
                .map(Moments::spoken)
                .toList();
    }

    private static String spoken(String step) {
        return step.toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
