package swlab.feature.data.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** A verdict in words, part by part, for the screen and the command line. A part that does not apply is empty. */
public record Report(CheckResult verdict) {
    private static final Messages TEXT = Messages.of(Report.class);
    private static final int MOST_SHOWN = 8;
    private static final int MOST_PRINTED = 200;

    public String headline() {
        OutputComparison comparison = verdict.comparison();
        if (comparison.wrongCount() > 0) {
            return TEXT.get("wrong", Messages.count(comparison.wrongCount()), Messages.count(comparison.compared()));
        }
        return comparison.isRight()
                ? TEXT.get("right", Messages.count(comparison.compared()))
                : TEXT.get("surplus", Messages.count(comparison.surplus()));
    }

    /** How the output was matched to the rows. */
    public String reading() {
        OutputComparison comparison = verdict.comparison();
        StringJoiner sentences = new StringJoiner(" ");
        if (comparison.skipped() > 0) {
            sentences.add(TEXT.get("skipped", Messages.count(comparison.skipped())));
        }
        if (comparison.rounded() > 0) {
            sentences.add(TEXT.get("rounded", Messages.count(comparison.rounded())));
        }
        long wanted = comparison.index(verdict.data().size());
        if (verdict.output().isList() && verdict.output().length() != wanted) {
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
        return TEXT.get(
                verdict.output().isList() ? "firstInList" : "firstInColumn",
                Messages.count(row + 1L),
                verdict.output().isList()
                        ? comparison.index(row)
                        : verdict.data().line(row),
                window(row),
                verdict.rolling().aggregation().noun(),
                number(comparison.expected(row)),
                number(comparison.theirs(row)));
    }

    public String mistake() {
        OutputDiagnosis diagnosis = verdict.diagnosis();
        if (diagnosis == null) {
            Rolling other = verdict.lookalike();
            return other != null
                    ? TEXT.get(
                            "lookalike",
                            other.aggregation().noun(),
                            other.window().text())
                    : verdict.comparison().isRight() ? "" : TEXT.get("unknown");
        }
        String rivals = diagnosis.rivals().stream().map(Mistake::title).collect(Collectors.joining("; "));
        return diagnosis.mistake().explanation() + " " + TEXT.get(diagnosis.proven() ? "proven" : "likely")
                + (rivals.isEmpty() ? "" : " " + TEXT.get("rivals", rivals));
    }

    public String culprit() {
        OutputDiagnosis diagnosis = verdict.diagnosis();
        if (diagnosis == null || diagnosis.culprit() < 0) {
            return "";
        }
        int row = diagnosis.culprit();
        double value = verdict.data().value(row);
        String text = Gap.is(value) ? TEXT.get("missingValue") : Digits.of(value);
        return diagnosis.mistake().text("culprit", text, Messages.count(row + 1L));
    }

    public String reproducer() {
        Reproducer reproducer = verdict.reproducer();
        if (reproducer == null) {
            return "";
        }
        String key = !reproducer.shrunk() ? "unshrunk" : reproducer.failsInPlayground() ? "live" : "shrunk";
        return TEXT.get(
                "reproducer." + key,
                Messages.count(reproducer.rows()),
                number(reproducer.given()),
                number(reproducer.expected()));
    }

    /** The whole report; its first line starts with the place of the first wrong row. */
    public String text(String file) {
        int row = verdict.comparison().nextWrong(0);
        OutputDiagnosis diagnosis = verdict.diagnosis();
        Reproducer reproducer = verdict.reproducer();
        boolean placed = row >= 0 && !verdict.output().isList();
        String named = diagnosis == null ? "" : diagnosis.mistake().title() + ". ";
        boolean printed = reproducer != null && reproducer.rows() <= MOST_PRINTED;
        return Stream.of(
                        file + (placed ? ":" + verdict.data().line(row) : "") + ": " + headline() + " " + firstWrong(),
                        reading(),
                        named + mistake(),
                        culprit(),
                        reproducer(),
                        printed
                                ? ScenarioWriter.write(
                                                requireNonNull(reproducer).scenario())
                                        .indent(4)
                                : "",
                        verdict.advice().evidence(),
                        verdict.advice().reason())
                .filter(part -> !part.isEmpty())
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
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
            values.add(word != null ? BadInput.quote(word) : Gap.is(data.value(i)) ? "_" : Digits.of(data.value(i)));
        }
        return "[" + String.join(", ", values) + "]";
    }
}
