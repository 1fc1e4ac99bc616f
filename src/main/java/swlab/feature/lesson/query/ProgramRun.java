package swlab.feature.lesson.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.feature.code.picture.CodeFrame;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.problem.Datum;

/** A recorded run of a program as a page shows it. Phrases with "next", or with no moment, count from {@code now}. */
public record ProgramRun(CodeRun run, Position now) implements Facts {
    private static final Messages TEXT = Messages.of(ProgramRun.class);
    private static final Pattern MOMENT_START = Pattern.compile("(?i) (?=(?:before|after|at|in) )");

    @Override
    public Position moment(String phrase) {
        return new ProgramMoments(run, now).find(PageRun.tidy(phrase));
    }

    /** The moment that {@code QUANTITY [MOMENT]} is about. */
    public Position momentIn(String phrase) {
        String[] parts = split(phrase);
        return parts.length == 1 ? now : moment(parts[1]);
    }

    @Override
    public List<String> items(String phrase) {
        return itemsAt(phrase, momentIn(phrase));
    }

    /** The phrase's quantity at another moment than its own. */
    public List<String> itemsAt(String phrase, Position position) {
        String quantity = split(phrase)[0].replaceFirst("(?i)^the ", "");
        CodeFrame frame = run.frame(position);
        Map<String, List<String>> variables = frame.variables();
        if (quantity.equalsIgnoreCase("result") && !variables.containsKey(quantity)) {
            List<Datum> results = frame.output();
            if (results.isEmpty()) {
                throw new BadInput(TEXT.get("program.noResult"));
            }
            return List.of(results.get(results.size() - 1).text());
        }
        List<String> found = Query.fromState(quantity, variables);
        if (found == null) {
            List<String> known = new ArrayList<>(variables.keySet());
            known.add("result");
            throw new BadInput(TEXT.get(
                    "program.noVariable",
                    BadInput.quote(quantity),
                    Spelling.advice(quantity.toLowerCase(Locale.ROOT), known)));
        }
        return found;
    }

    @Override
    public String text(String phrase) {
        return Query.list(items(phrase));
    }

    private static String[] split(String phrase) {
        return MOMENT_START.split(PageRun.tidy(phrase), 2);
    }
}
