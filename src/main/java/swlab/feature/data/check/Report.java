package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import swlab.engine.exact.Accuracy;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.engine.value.Value;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;

/** A verdict in words, part by part, for the screen and the command line. A part that does not apply is empty. */
public record Report(CheckResult verdict) {
    private static final Messages TEXT = Messages.of(Report.class);
    private static final int MOST_SHOWN = 8;
    private static final int MOST_LISTED = 12;
    private static final int MOST_PRINTED = 200;

    public String headline() {
        OutputComparison comparison = verdict.comparison();
        if (comparison.wrongCount() > 0) {
            return TEXT.get(
                    isConvention() ? "differ" : "wrong",
                    Messages.count(comparison.wrongCount()),
                    Messages.count(comparison.compared()));
        }
        if (comparison.isRight() && comparison.movedDown() > 0) {
            return TEXT.get("rightAhead", Messages.count(comparison.compared()));
        }
        return comparison.isRight()
                ? TEXT.get(comparison.rounded() > 0 ? "rightRounded" : "right", Messages.count(comparison.compared()))
                : TEXT.get("surplus", Messages.count(comparison.surplus()));
    }

    /** Whether the results differ only because they follow other rules. */
    public boolean isConvention() {
        return verdict.diagnosis() != null && verdict.diagnosis().isConvention();
    }

    /** Advice on algorithms is beside the point while the output answers another question, or the values are not doubles. */
    public boolean advises() {
        return !verdict.data().isExact()
                && (causes().isEmpty() || causes().get(0).mistake() != null);
    }

    /** How the output was matched to the rows. */
    public String reading() {
        OutputComparison comparison = verdict.comparison();
        StringJoiner sentences = new StringJoiner(" ");
        if (comparison.movedDown() > 0) {
            sentences.add(TEXT.get("movedDown", Messages.count(comparison.movedDown())));
        }
        if (comparison.skipped() > 0 && comparison.movedDown() == 0) {
            sentences.add(TEXT.get("skipped", Messages.count(comparison.skipped())));
        }
        if (comparison.rounded() > 0) {
            sentences.add(TEXT.get("rounded", Messages.count(comparison.rounded())));
        }
        if (comparison.nearlyRight() > 0) {
            sentences.add(TEXT.get("nearlyRight", Messages.count(comparison.nearlyRight())));
        }
        long wanted = comparison.wantedLength();
        if (verdict.output().isList()
                && !comparison.isRight()
                && verdict.output().length() != wanted) {
            sentences.add(TEXT.get("length", Messages.count(verdict.output().length()), Messages.count(wanted)));
        }
        return sentences.toString();
    }

    public String firstWrong() {
        OutputComparison comparison = verdict.comparison();
        int row = comparison.nextWrong(0);
        if (row < 0) {
            return "";
        }
        String digits = comparison.theirDigits(row);
        String sentence = TEXT.get(
                verdict.output().isList() ? "firstInList" : "firstInColumn",
                Messages.count(verdict.data().fileRow(row) + 1L),
                verdict.output().isList()
                        ? comparison.index(row)
                        : verdict.data().line(row),
                window(row),
                verdict.rolling().aggregation().noun(),
                digits == null ? number(comparison.expected(row)) : comparison.expectedDigits(row),
                digits == null ? number(comparison.theirs(row)) : digits);
        Accuracy accuracy =
                new Accuracy(new Value.Real(comparison.theirs(row)), new Value.Real(comparison.expected(row)));
        boolean sized = digits == null && !isConvention() && !accuracy.size().equals(accuracy.shouldBe());
        return sized ? sentence + " " + TEXT.get("size", accuracy.size()) : sentence;
    }

    public String digits() {
        return verdict.tooFewDigits() ? TEXT.get("tooFewDigits") : "";
    }

    /** How well the causes fit. It goes before them. */
    public String fit() {
        OutputDiagnosis diagnosis = verdict.diagnosis();
        if (diagnosis == null) {
            return verdict.comparison().isRight() || verdict.tooFewDigits()
                    ? ""
                    : TEXT.get(verdict.data().isExact() ? "longNumbers" : "unknown");
        }
        int count = diagnosis.causes().size();
        if (diagnosis.fit() == OutputDiagnosis.Fit.RESEMBLES) {
            return diagnosis.likeliest().mistake() == null ? "" : TEXT.get("fit.resembles");
        }
        int wrong = verdict.comparison().wrongCount();
        String where = TEXT.get(diagnosis.fit() == OutputDiagnosis.Fit.SAMPLE ? "fit.sample" : "fit.everyRow");
        String key = count > 1 ? "fit.several" : isConvention() ? "fit.convention" : "fit.one";
        boolean thin = count == 1 && wrong > 0 && wrong < CheckResult.CONVINCING && diagnosis.test() != null;
        return TEXT.get(key, count, where) + (thin ? " " + TEXT.get("fit.thin", wrong) : "");
    }

    public List<Cause> causes() {
        return verdict.diagnosis() == null ? List.of() : verdict.diagnosis().causes();
    }

    public String culprit() {
        OutputDiagnosis diagnosis = verdict.diagnosis();
        if (diagnosis == null || diagnosis.culprit() < 0) {
            return "";
        }
        int row = diagnosis.culprit();
        double value = verdict.data().value(row);
        String text = Gap.is(value) ? TEXT.get("missingValue") : Digits.of(value);
        return TEXT.get(
                diagnosis.likeliest().family().name() + ".culprit",
                text,
                Messages.count(verdict.data().fileRow(row) + 1L));
    }

    /** An input to try next, and in a table what each result of it would mean. */
    public record NextTest(String request, String values, List<Lookup> table) {
        String text() {
            int width = table.stream()
                    .mapToInt(line -> line.results().length())
                    .max()
                    .orElse(1);
            return table.stream()
                    .map(line -> ("\n    %-" + width + "s  %s").formatted(line.results(), line.meaning()))
                    .collect(Collectors.joining("", request, ""));
        }
    }

    public record Lookup(String results, String meaning) {}

    public List<NextTest> nextTests() {
        TestInput test =
                verdict.diagnosis() == null ? null : verdict.diagnosis().test();
        if (test != null) {
            return List.of(nextTest(causes().size() > 1 ? "test.apart" : "test.confirm", test));
        }
        return verdict.harderTests().stream()
                .map(harder -> nextTest("test.harder", harder))
                .toList();
    }

    /** For a right output: whether known mistakes would have given it too. */
    public String strength() {
        int passing = verdict.harderTests().stream()
                .mapToInt(test -> test.outcomes().size())
                .sum();
        return !verdict.comparison().isRight() || verdict.data().isExact()
                ? ""
                : TEXT.get(passing == 0 ? "strong" : "weak", passing);
    }

    public String reproducer() {
        Reproducer reproducer = verdict.reproducer();
        if (reproducer == null) {
            return advises() && verdict.comparison().wrongCount() > 0 ? TEXT.get("reproducer.tooLong") : "";
        }
        OutputDiagnosis diagnosis = verdict.diagnosis();
        String who = !reproducer.shrunk() ? "yours" : causes().size() > 1 ? "first" : "cause";
        String text = TEXT.get(
                "reproducer." + who,
                reproducer.rows() <= MOST_LISTED
                        ? reproducer.values()
                        : TEXT.get("reproducer.rows", Messages.count(reproducer.rows())),
                reproducer.rolling().window().text(),
                reproducer.row() + 1 == reproducer.rows()
                        ? TEXT.get("reproducer.last")
                        : TEXT.get("reproducer.nth", Messages.count(reproducer.row() + 1L)),
                number(reproducer.given()),
                number(reproducer.expected()),
                reproducer.scenario().title());
        boolean unsure = reproducer.shrunk() && diagnosis != null && diagnosis.fit() == OutputDiagnosis.Fit.RESEMBLES;

        return text
                + (unsure ? " " + TEXT.get("reproducer.unsure") : "")
                + " "
                + TEXT.get(reproducer.failsInPlayground() ? "reproducer.live" : "reproducer.right");
    }

    /** The whole report; its first line starts with the place of the first wrong row. */
    public String text(String file) {
        int row = verdict.comparison().nextWrong(0);
        boolean placed = row >= 0 && !verdict.output().isList();
        List<String> parts = new ArrayList<>();
        parts.add(file + (placed ? ":" + verdict.data().line(row) : "") + ": " + headline() + " " + firstWrong());
        parts.addAll(List.of(digits(), verdict.comparison().isRight() ? "" : reading(), strength(), fit()));
        causes().forEach(cause -> parts.add("- " + cause.title() + ". " + cause.explanation()));
        parts.add(culprit());
        nextTests().forEach(test -> parts.add(test.text()));
        parts.add(reproducer());
        Reproducer reproducer = verdict.reproducer();
        if (reproducer != null && reproducer.rows() <= MOST_PRINTED) {
            parts.add(ScenarioWriter.write(reproducer.scenario()).indent(4));
            parts.add(TEXT.get("reproducer.open"));
        }
        parts.add(verdict.comparison().isRight() ? reading() : "");
        if (advises()) {
            parts.addAll(List.of(verdict.advice().evidence(), verdict.advice().reason()));
        }
        return parts.stream()
                .filter(part -> !part.isEmpty())
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }

    private static NextTest nextTest(String key, TestInput test) {
        Map<String, String> meanings = new LinkedHashMap<>(Map.of(test.right(), TEXT.get("test.right")));
        Map<Enum<?>, String> titles = new HashMap<>();
        for (TestInput.Outcome each : test.outcomes()) {
            String title = titles.computeIfAbsent(
                    each.cause().family(), unused -> each.cause().title());
            meanings.merge(
                    each.results(), title, (others, unused) -> others.contains(title) ? others : others + "; " + title);
        }
        return new NextTest(
                TEXT.get(
                        key,
                        test.values(),
                        test.rolling().window().text(),
                        (test.values() + test.right()).contains("_") ? TEXT.get("test.blank") + " " : ""),
                test.values(),
                meanings.entrySet().stream()
                        .map(line -> new Lookup(line.getKey(), line.getValue()))
                        .toList());
    }

    static String number(double number) {
        return Gap.is(number) ? TEXT.get("nothing") : Digits.of(number);
    }

    private String window(int row) {
        Dataset data = verdict.data();
        int start = data.windowStart(verdict.rolling(), row);
        List<String> values = new ArrayList<>();
        for (int i = start; i <= row; i++) {
            if (row - start >= MOST_SHOWN && i == start + 3) {
                values.add("…");
                i = row - 2;
            }
            String word = data.word(i);
            values.add(
                    word != null
                            ? (data.isExact() ? word : BadInput.quote(word))
                            : Gap.is(data.value(i)) ? "_" : Digits.of(data.value(i)));
        }
        return "[" + String.join(", ", values) + "]";
    }
}
