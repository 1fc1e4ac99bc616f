package swlab.feature.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** A learner's way through an exercise. Its log is all that is saved: replaying it gives the same state. */
public final class Attempt {
    public static final int LONGEST_ANSWER = 2_000;
    private static final String ANSWER = "answer ";
    private static final String HINT = "hint";
    private static final String REVEAL = "reveal";

    public enum Status {
        OPEN,
        SOLVED,
        /** Finished, but with an answer shown: no credit. */
        REVEALED
    }

    private final List<Question> questions;
    private final int hints;
    private final List<String> log = new ArrayList<>();
    private @Nullable Feedback last;
    private int answered;
    private int wrong;
    private int hintsShown;
    private boolean revealed;

    public Attempt(List<Question> questions, int hints) {
        this.questions = questions;
        this.hints = hints;
    }

    /** Judges every logged answer again. What cannot be understood counts as wrong. */
    public Attempt replay(List<String> entries) {
        for (String entry : entries) {
            if (isFinished()) {
                break;
            }
            if (entry.equals(HINT)) {
                hint();
            } else if (entry.equals(REVEAL)) {
                show();
            } else {
                try {
                    answer(entry.substring(entry.startsWith(ANSWER) ? ANSWER.length() : 0));
                } catch (BadInput unreadable) {
                    wrong++;
                }
            }
        }
        return this;
    }

    /** The question to answer now; once finished, the last. */
    public Question question() {
        return questions.get(Math.min(answered, questions.size() - 1));
    }

    /** Throws {@link BadInput} for an answer that cannot be understood. */
    public Feedback answer(String text) {
        if (isFinished()) {
            throw new IllegalStateException("already finished");
        }
        if (text.length() > LONGEST_ANSWER) {
            throw new BadInput(Messages.of(Attempt.class).get("tooLong", Messages.count(LONGEST_ANSWER)));
        }
        Feedback verdict = question().judge(text.strip());
        log.add(ANSWER + text.strip());
        answered += verdict.right() ? 1 : 0;
        wrong += verdict.right() ? 0 : 1;
        last = verdict;
        return verdict;
    }

    public void hint() {
        if (hasHint()) {
            hintsShown++;
            log.add(HINT);
        }
    }

    /** Gives the current answer away, and the credit with it. Only once the hints are used up. */
    public Feedback reveal() {
        if (hasHint() || isFinished()) {
            throw new IllegalStateException("hints come before answers");
        }
        return show();
    }

    private Feedback show() {
        Question question = question();
        Feedback verdict = question.judge(question.solution());
        String text = Messages.of(Attempt.class)
                .get("revealed", question.solutionText().replaceFirst("\\.$", ""));
        revealed = true;
        answered++;
        log.add(REVEAL);
        last = new Feedback(true, (text + " " + verdict.text()).strip(), null, verdict.evidence());
        return last;
    }

    public boolean hasHint() {
        return hintsShown < hints;
    }

    public boolean isFinished() {
        return answered == questions.size();
    }

    public Status status() {
        return !isFinished() ? Status.OPEN : revealed ? Status.REVEALED : Status.SOLVED;
    }

    /** The verdict on the latest answer. */
    public @Nullable Feedback last() {
        return last;
    }

    /** The answer that finished it, for a reader. */
    public String lastAnswerText() {
        String entry = log.get(log.size() - 1);
        boolean typed = question().form() == Question.Form.TYPE && entry.startsWith(ANSWER);
        return typed ? entry.substring(ANSWER.length()) : question().solutionText();
    }

    /** Whether the latest thing to happen was that an answer was given away. */
    public boolean justRevealed() {
        return !log.isEmpty() && log.get(log.size() - 1).equals(REVEAL);
    }

    public int answered() {
        return answered;
    }

    public int length() {
        return questions.size();
    }

    public int wrongAnswers() {
        return wrong;
    }

    public int hintsShown() {
        return hintsShown;
    }

    public List<String> log() {
        return List.copyOf(log);
    }
}
