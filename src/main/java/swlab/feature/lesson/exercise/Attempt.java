package swlab.feature.lesson.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.Judge;
import swlab.feature.code.Judgement;
import swlab.feature.code.NotChecked;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;

/** A learner's way through an exercise. Its log is all that is saved: replaying it gives the same state. */
public final class Attempt {
    public static final int LONGEST_ANSWER = 2_000;
    private static final String ANSWER = "answer ";
    private static final String HINT = "hint";
    private static final String REVEAL = "reveal";
    private static final String PEEK = "peek";
    private static final Messages TEXT = Messages.of(Attempt.class);

    public enum Status {
        OPEN,
        SOLVED,
        /** Finished, but with an answer shown: no credit. */
        REVEALED
    }

    private final List<Question> questions;
    private final int hints;
    private final List<String> log = new ArrayList<>();
    private final Set<Mistake> mistakes = EnumSet.noneOf(Mistake.class);
    private @Nullable Feedback last;
    private int answered;
    private int wrong;
    private int hintsShown;
    private boolean revealed;
    private boolean notRun;
    private @Nullable String notChecked;

    public Attempt(List<Question> questions, int hints) {
        this.questions = questions;
        this.hints = hints;
    }

    /** Judges every logged answer again, but runs no Python. What cannot be understood counts as wrong. */
    public Attempt replay(List<String> entries) {
        return replay(entries, language -> language == Language.JAVA);
    }

    /** A solution in a language that may not run leaves the attempt open and {@link #notRun}, and a failing judge leaves it {@link #notChecked}. */
    public Attempt replay(List<String> entries, Predicate<Language> mayRun) {
        return follow(entries, (task, run) -> {
            Submission code = run.code(task.problem());
            if (!run.right()) {
                note(run, Feedback.wrong(""));
            } else if (task.isModel(code)) {
                note(run, task.praise(code));
            } else if (mayRun.test(run.language())) {
                try {
                    count(task, code, Judge.judge(code));
                } catch (NotChecked failure) {
                    notChecked = failure.reason();
                    log.add(run.entry());
                }
            } else {
                notRun = true;
                log.add(run.entry());
            }
        });
    }

    /** Takes up the learner's own work. It believes the logged verdicts on code, and so runs none. */
    public Attempt resume(List<String> entries) {
        return follow(
                entries,
                (task, run) -> note(run, run.right() ? task.praise(run.code(task.problem())) : Feedback.wrong("")));
    }

    private Attempt follow(List<String> entries, BiConsumer<CodeTask, LoggedRun> onRun) {
        for (String entry : entries) {
            if (isFinished()) {
                break;
            }
            if (entry.equals(HINT)) {
                hint();
            } else if (entry.equals(REVEAL)) {
                show();
            } else if (entry.equals(PEEK)) {
                peek();
            } else {
                try {
                    if (question() instanceof CodeTask task) {
                        onRun.accept(task, LoggedRun.read(entry).orElseThrow(() -> new BadInput(entry)));
                    } else {
                        answer(entry.substring(entry.startsWith(ANSWER) ? ANSWER.length() : 0));
                    }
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
        if (question() instanceof CodeTask task) {
            Submission code = task.read(text);
            Feedback verdict = task.judge(text);
            return note(new LoggedRun(code.language(), verdict.right(), "", code.source()), verdict);
        }
        if (text.length() > LONGEST_ANSWER) {
            throw new BadInput(TEXT.get("tooLong", Messages.count(LONGEST_ANSWER)));
        }
        Feedback verdict = question().judge(text.strip());
        log.add(ANSWER + text.strip());
        Optional.ofNullable(verdict.diagnosis()).ifPresent(diagnosis -> mistakes.add(diagnosis.mistake()));
        return tally(verdict);
    }

    /** Counts a run that has been judged elsewhere. Running the code that was given, to see what it does, is no try. */
    public void ran(Submission code, Judgement judgement) {
        if (!isFinished()
                && question() instanceof CodeTask task
                && (task.accepts(judgement) || !code.source().equals(task.start(code.language())))) {
            count(task, code, judgement);
        }
    }

    /** Gives up the credit, because the learner has gone where the answer can be seen. */
    public void peek() {
        if (!isFinished() && !peeked()) {
            revealed = true;
            log.add(PEEK);
        }
    }

    private Feedback count(CodeTask task, Submission code, Judgement judgement) {
        Feedback verdict = task.feedback(code, judgement);
        // The bug of a fix is the author's, and says nothing about the learner.
        Judgement.KnownMistake known = task.kind() == CodeTask.Kind.FIX ? null : judgement.mistake();
        return note(
                new LoggedRun(code.language(), verdict.right(), known == null ? "" : known.id(), code.source()),
                verdict);
    }

    /** Only the latest run keeps its source, so that an answers file stays small. */
    private Feedback note(LoggedRun run, Feedback verdict) {
        log.replaceAll(entry ->
                LoggedRun.read(entry).map(old -> old.withoutSource().entry()).orElse(entry));
        log.add(run.entry());
        run.knownMistake().ifPresent(mistakes::add);
        return tally(verdict);
    }

    private Feedback tally(Feedback verdict) {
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
        boolean code = question instanceof CodeTask;
        Feedback verdict = code ? Feedback.right("") : question.judge(question.solution());
        String text = code
                ? TEXT.get("code.revealed")
                : TEXT.get("revealed", question.solutionText().replaceFirst("\\.$", ""));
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

    /** The known mistakes that its wrong answers showed. */
    public Set<Mistake> mistakes() {
        return Collections.unmodifiableSet(mistakes);
    }

    /** The code that was run last. */
    public Optional<Submission> solution() {
        return question() instanceof CodeTask task
                ? log.stream()
                        .flatMap(entry -> LoggedRun.read(entry).stream())
                        .reduce((earlier, later) -> later)
                        .map(run -> run.code(task.problem()))
                : Optional.empty();
    }

    /** Whether a replay met a solution that it was not allowed to run. */
    public boolean notRun() {
        return notRun && !isFinished();
    }

    /** Why the judge gave no verdict in a replay. */
    public Optional<String> notChecked() {
        return Optional.ofNullable(isFinished() ? null : notChecked);
    }

    /** Whether the code that was to be written is the model solution, word for word. */
    public boolean copiedModel() {
        return question() instanceof CodeTask task
                && solution().filter(task::isCopy).isPresent();
    }

    public boolean peeked() {
        return log.contains(PEEK);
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
