package swlab.feature.lesson.query;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.ProblemInput.Call;
import swlab.feature.code.recording.Recording;

/** Finds the step of a program's run that a phrase such as "after the second pop" or "before i = 3" means. */
final class ProgramMoments {
    private static final Messages TEXT = Messages.of(ProgramMoments.class);
    private static final Pattern CALL = Pattern.compile("(?i)operation|pop|eval|peek|push(?: (?:of )?(\\S+))?");
    private static final Pattern LINE = Pattern.compile("(?i)line (\\d{1,6})");
    private static final Pattern VARIABLE = Pattern.compile("([\\w.]+) ?= ?(-?\\d+)");
    private static final int NONE = -1;

    /** The positions just before and just after the steps that make up one event. */
    private record Stretch(Position before, Position after) {}

    private final CodeRun run;
    private final Recording recording;
    private final Position now;

    ProgramMoments(CodeRun run, Position now) {
        this.run = run;
        this.recording = run.recording();
        this.now = now;
    }

    Position find(String phrase) {
        Matcher parts = Moments.PHRASE.matcher(phrase);
        if (!parts.matches()) {
            return now;
        }
        String event = parts.group(3);
        if (event.matches("(?i)start|end")) {
            return event.equalsIgnoreCase("end") ? run.end() : Position.START;
        }
        String ordinal = requireNonNullElse(parts.group(2), "first").toLowerCase(Locale.ROOT);
        if (ordinal.equals("costliest")) {
            throw unknown(phrase);
        }
        Position from = parts.group(4) != null ? find(parts.group(4)) : ordinal.equals("next") ? now : Position.START;
        Stream<Stretch> later =
                stretches(event).stream().filter(each -> each.after().compareTo(from) > 0);
        Stretch found =
                Moments.pick(later, ordinal).orElseThrow(() -> new BadInput(TEXT.get("never", BadInput.quote(phrase))));
        return "before".equalsIgnoreCase(parts.group(1)) ? found.before() : found.after();
    }

    private List<Stretch> stretches(String event) {
        Matcher line = LINE.matcher(event);
        if (line.matches()) {
            int number = Integer.parseInt(line.group(1));
            return group(step -> recording.step(step).line() == number ? step : NONE);
        }
        Matcher variable = VARIABLE.matcher(event);
        if (variable.matches()) {
            List<String> wanted = List.of(variable.group(2));
            return group(step -> wanted.equals(
                            run.frame(Position.after(step + 1)).variables().get(variable.group(1)))
                    ? 0
                    : NONE);
        }
        Matcher call = CALL.matcher(event);
        if (!call.matches() || !(recording.input() instanceof ProblemInput.Calls input)) {
            throw unknown(event);
        }
        List<Call> calls = input.calls();
        // An eval that nobody wrote belongs to the push or pop before it.
        boolean joins = !event.matches("(?i)eval|peek") && !input.written().contains(Call.EVAL);
        return group(step -> {
            int index = recording.step(step).call();
            index -= index > 0 && joins && calls.get(index).equals(Call.EVAL) ? 1 : 0;
            return index >= 0 && isNamed(calls.get(index), call) ? index : NONE;
        });
    }

    private static boolean isNamed(Call call, Matcher event) {
        String verb = event.group().split(" ", 2)[0].toUpperCase(Locale.ROOT).replace("PEEK", "EVAL");
        return (verb.equals("OPERATION") || verb.equals(call.method().name()))
                && (event.group(1) == null || call.text().equals("push " + event.group(1)));
    }

    /** Each run of neighbouring steps that share a key other than {@link #NONE}. */
    private List<Stretch> group(IntUnaryOperator keyOf) {
        List<Stretch> found = new ArrayList<>();
        int first = 0;
        int current = NONE;
        for (int step = 0; step <= recording.size(); step++) {
            int key = step < recording.size() ? keyOf.applyAsInt(step) : NONE;
            if (key != current) {
                if (current != NONE) {
                    found.add(new Stretch(Position.after(first), Position.after(step)));
                }
                first = step;
                current = key;
            }
        }
        return found;
    }

    private static BadInput unknown(String event) {
        return new BadInput(TEXT.get("program.unknownEvent", BadInput.quote(event)));
    }
}
