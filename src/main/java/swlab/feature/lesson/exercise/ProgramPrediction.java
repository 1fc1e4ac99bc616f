package swlab.feature.lesson.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.query.ProgramRun;
import swlab.feature.lesson.query.Query;
import swlab.feature.lesson.query.Typed;

/** Asks what a variable of a running program will hold at a step that the picture has not reached. */
record ProgramPrediction(ProgramRun run, String phrase, List<String> value, List<String> choices) implements Question {
    private static final Messages TEXT = Messages.of(ProgramPrediction.class);

    static ProgramPrediction of(ProgramRun run, String phrase, @Nullable BlockLine options) {
        List<String> value = run.items(phrase);
        return new ProgramPrediction(run, phrase, value, Prediction.choices(options, value, Query.list(value)));
    }

    @Override
    public Form form() {
        return choices.isEmpty() ? Form.TYPE : Form.CHOOSE;
    }

    @Override
    public Position shown() {
        return run.now();
    }

    @Override
    public Position answered() {
        return run.momentIn(phrase);
    }

    @Override
    public List<Option> options() {
        return choices.stream().map(choice -> new Option(choice, choice)).toList();
    }

    @Override
    public Feedback judge(String answer) {
        if (form() == Form.TYPE && !Typed.isReadable(answer, value)) {
            throw new BadInput(answer.isBlank() ? TEXT.get("blank") : TEXT.get("notNumber", BadInput.quote(answer)));
        }
        String plain = answer.replace("≈", "");
        return Typed.matches(plain, value) ? Feedback.right("") : Feedback.wrong(TEXT.get(advice(plain)));
    }

    @Override
    public String solution() {
        return choices.stream()
                .filter(choice -> Typed.matches(choice, value))
                .findFirst()
                .orElse(value.isEmpty() ? "none" : String.join(" ", value));
    }

    @Override
    public String solutionText() {
        return Query.list(value);
    }

    private String advice(String answer) {
        List<String> reversed = new ArrayList<>(value);
        Collections.reverse(reversed);
        if (Typed.matches(answer, reversed)) {
            return "program.backwards";
        }
        if (holdsAt(run.now(), answer)) {
            return "notYetMoved";
        }
        for (int step = run.now().done() + 1; step < answered().done(); step++) {
            if (holdsAt(Position.after(step), answer)) {
                return "program.halfway";
            }
        }
        return "tryAgain";
    }

    private boolean holdsAt(Position position, String answer) {
        try {
            return Typed.matches(answer, run.itemsAt(phrase, position));
        } catch (BadInput notThereYet) {
            return false;
        }
    }
}
