package swlab.feature.lesson.exercise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.mistake.Diagnoser;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.Query;
import swlab.feature.lesson.query.Snapshot;
import swlab.feature.lesson.query.Typed;

/** Asks for a quantity at a moment that the picture has not reached. */
record Prediction(PageRun run, Query query, List<String> choices, String prompt) implements Question {
    private static final Messages TEXT = Messages.of(Prediction.class);
    private static final int MOST_CLICKABLE = 16;

    /** A program can stop one window early. Someone who predicts a single result cannot. */
    private static final List<Mistake> LIKELY = Stream.of(Mistake.values())
            .filter(mistake -> mistake != Mistake.MISSES_LAST)
            .toList();

    static Prediction of(PageRun run, String phrase, @Nullable BlockLine options) {
        Query query = run.query(phrase);
        if (options != null && query.isOfElements()) {
            throw options.complaint(TEXT.get("oneOption", query.text()));
        }
        Prediction prediction = new Prediction(run, query, choices(options, query.value(), query.text()), "");
        if (query.isOfElements() && prediction.options().size() > MOST_CLICKABLE) {
            throw new BadInput(TEXT.get("tooManyToClick", MOST_CLICKABLE));
        }
        return prediction;
    }

    /** The options that a line offers, of which exactly one must be the value. */
    static List<String> choices(@Nullable BlockLine options, List<String> value, String valueText) {
        if (options == null) {
            return List.of();
        }
        List<String> choices =
                Stream.of(options.text().split("\\|")).map(String::strip).toList();
        if (choices.stream().filter(choice -> Typed.matches(choice, value)).count() != 1) {
            throw options.complaint(TEXT.get("oneOption", valueText));
        }
        return choices;
    }

    @Override
    public Form form() {
        return query.isOfElements() ? Form.CLICK : options().isEmpty() ? Form.TYPE : Form.CHOOSE;
    }

    @Override
    public Position shown() {
        return run.now();
    }

    @Override
    public Position answered() {
        return query.at();
    }

    @Override
    public List<Option> options() {
        if (query.isOfElements()) {
            Operations operations = run.playback().operations();
            int now = run.now().done();
            int then = query.at().operation();
            int first = operations.first(Math.min(now, Math.max(0, then - 1)));
            return operations.elements().subList(first, operations.end(Math.max(now, then))).stream()
                    .map(element -> new Option(Integer.toString(element.arrival()), element.text()))
                    .toList();
        }
        return query.isYesOrNo()
                ? List.of(new Option("yes", TEXT.get("yes")), new Option("no", TEXT.get("no")))
                : choices.stream().map(choice -> new Option(choice, choice)).toList();
    }

    @Override
    public Optional<String> clicked(String spotKey) {
        return Spots.arrival(spotKey)
                .filter(arrival -> query.isOfElements()
                        && options().stream().anyMatch(option -> option.answer().equals(arrival)));
    }

    @Override
    public Feedback judge(String answer) {
        if (form() == Form.TYPE && !Typed.isReadable(answer, query.value())) {
            throw new BadInput(answer.isBlank() ? TEXT.get("blank") : TEXT.get("notNumber", BadInput.quote(answer)));
        }
        if (means(answer, query.value())) {
            return Feedback.right("");
        }
        return new Diagnoser(run, query.lane())
                .explain(query, LIKELY, value -> means(answer, value))
                .map(diagnosis -> Feedback.of(diagnosis))
                .orElseGet(() -> judgeUndiagnosed(answer));
    }

    private Feedback judgeUndiagnosed(String answer) {
        if (form() == Form.TYPE && Typed.rounds(answer, query.value())) {
            return Feedback.right(TEXT.get("inFull", query.text()));
        }
        String notation = run.playback().runs().get(query.lane()).algorithm().notation();
        return Feedback.wrong(TEXT.get(advice(answer), notation).strip());
    }

    @Override
    public String solution() {
        return options().stream()
                .map(Option::answer)
                .filter(option -> form() == Form.CHOOSE && means(option, query.value()))
                .findFirst()
                .orElse(query.value().isEmpty() ? "none" : String.join(" ", query.value()));
    }

    @Override
    public String solutionText() {
        return query.text();
    }

    @Override
    public List<String> mistakenAnswers() {
        return new Diagnoser(run, query.lane())
                .wrongValues(query).stream()
                        .map(value -> value.isEmpty() ? "none" : String.join(" ", value))
                        .toList();
    }

    @Override
    public boolean exposes(Mistake mistake) {
        return new Diagnoser(run, query.lane())
                .explain(query, mistake.forms(), value -> true)
                .isPresent();
    }

    private boolean means(String answer, List<String> value) {
        if (!query.isOfElements()) {
            // An author's ≈ chooses how many digits count. A learner's must not.
            boolean ownSign = form() == Form.TYPE && value.stream().noneMatch(item -> item.contains("≈"));
            return Typed.matches(ownSign ? answer.replace("≈", "") : answer, value);
        }
        return picked(answer).equals(new HashSet<>(value));
    }

    private static Set<String> picked(String answer) {
        Set<String> picked = new HashSet<>(Arrays.asList(answer.split(" ", -1)));
        picked.removeAll(List.of("", "none"));
        return picked;
    }

    /** The message for a wrong answer that no known mistake explains. */
    private String advice(String answer) {
        if (query.isOfElements()) {
            Set<String> picked = picked(answer);
            if (!query.value().isEmpty() && picked.containsAll(query.value())) {
                return "tooMany";
            }
            return !picked.isEmpty() && query.value().containsAll(picked) ? "tooFew" : "tryAgain";
        }
        List<String> reversed = new ArrayList<>(query.value());
        Collections.reverse(reversed);
        if (means(answer, reversed)) {
            return "backwards";
        }
        List<String> items = query.value();
        if (items.size() > 1
                && (means(answer, items.subList(1, items.size()))
                        || means(answer, items.subList(0, items.size() - 1)))) {
            return "oneShort";
        }
        Snapshot shown = Snapshot.of(run.lane(query.lane(), run.now()));
        List<String> present = query.isResult()
                ? shown.result()
                : shown.state().get(query.quantity().replaceFirst("^top of ", ""));
        if (present != null && query.quantity().startsWith("top of ")) {
            present = present.subList(Math.max(0, present.size() - 1), present.size());
        }
        return present != null && means(answer, present) ? "notYetMoved" : "tryAgain";
    }
}
