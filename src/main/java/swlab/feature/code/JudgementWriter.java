package swlab.feature.code;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;

/** A judgement as the command line prints it. */
public final class JudgementWriter {
    private static final Messages TEXT = Messages.of(JudgementWriter.class);

    private JudgementWriter() {}

    public static List<String> lines(Problem problem, Judgement judgement) {
        List<String> lines = new ArrayList<>(List.of(judgement.headline(), judgement.message()));
        Judgement.KnownMistake mistake = judgement.mistake();
        if (mistake != null) {
            lines.add(mistake.explanation());
            lines.add(TEXT.get("lesson", mistake.lesson()));
        }
        Judgement.Growth growth = judgement.growth();
        if (growth != null) {
            lines.add(TEXT.get("hurts", problem.describe(growth.input())));
            lines.add("");
            lines.add(row(TEXT.get("column.window"), TEXT.get("column.yours"), problem.modelName()));
            growth.points()
                    .forEach(point ->
                            lines.add(row(point.window(), Math.round(point.yours()), Math.round(point.model()))));
        }
        return lines;
    }

    /** Maps, lists and numbers, for JSON. */
    public static Map<String, @Nullable Object> fields(Problem problem, Judgement judgement) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        Judgement.Counterexample failing = judgement.counterexample();
        Judgement.KnownMistake mistake = judgement.mistake();
        Judgement.Growth growth = judgement.growth();
        fields.put("problem", problem.id());
        fields.put("verdict", judgement.verdict().id());
        fields.put("line", judgement.line() > 0 ? judgement.line() : null);
        fields.put(
                "message",
                judgement.headline() + ". " + judgement.message()
                        + (mistake == null ? "" : " " + mistake.explanation()));
        fields.put("counterexample", failing == null ? null : counterexample(problem, judgement.verdict(), failing));
        fields.put("mistake", mistake == null ? null : mistake.id());
        fields.put("lesson", mistake == null ? null : mistake.lesson());
        fields.put("growth", growth == null ? null : growth(growth));
        return fields;
    }

    private static Map<String, @Nullable Object> counterexample(
            Problem problem, Verdict verdict, Judgement.Counterexample failing) {
        Map<String, @Nullable Object> fields = input(failing.input());
        fields.put("expected", results(problem, failing.expected()));
        fields.put(
                "got", (verdict == Verdict.WRONG || problem.form().isClass()) ? results(problem, failing.got()) : null);
        return fields;
    }

    private static Map<String, @Nullable Object> growth(Judgement.Growth growth) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("input", input(growth.input()));
        fields.put("line", growth.line());
        fields.put(
                "windows", growth.points().stream().map(Judgement.Work::window).toList());
        fields.put("work", growth.points().stream().map(Judgement.Work::yours).toList());
        fields.put(
                "model_work",
                growth.points().stream().map(Judgement.Work::model).toList());
        return fields;
    }

    private static Map<String, @Nullable Object> input(ProblemInput input) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (input instanceof ProblemInput.Values given) {
            fields.put("values", given.values());
            fields.put("k", given.k());
        } else {
            fields.put(
                    "operations",
                    ((ProblemInput.Calls) input)
                            .written().stream().map(ProblemInput.Call::text).toList());
        }
        return fields;
    }

    private static @Nullable Object results(Problem problem, List<Datum> results) {
        List<@Nullable Object> plain = new ArrayList<>();
        for (Datum result : results) {
            if (result instanceof Datum.Word word) {
                plain.add(word.isNull() ? null : word.text());
            } else if (result instanceof Datum.Whole whole) {
                plain.add(whole.value());
            } else {
                plain.add(result.number());
            }
        }
        return (problem.form() == Problem.Form.ONE_NUMBER && plain.size() == 1) ? plain.get(0) : plain;
    }

    private static String row(Object window, Object yours, Object model) {
        return String.format(Locale.ROOT, "%8s %12s %22s", window, yours, model);
    }
}
