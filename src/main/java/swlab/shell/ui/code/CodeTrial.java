package swlab.shell.ui.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.CodeError;
import swlab.feature.code.Judge;
import swlab.feature.code.Judgement;
import swlab.feature.code.NotChecked;
import swlab.feature.code.Submission;
import swlab.feature.code.Verdict;
import swlab.feature.code.picture.CodeFrame;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.picture.GrowthChart;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.ProblemInput;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.Shortcut;

/** Takes the code on the desk to the judge, and shows the verdict and the recorded run that come back. */
final class CodeTrial {
    static final String RUN_KEY = "Shortcut+Enter";

    private static final Messages TEXT = Messages.of(CodeTrial.class);
    private static final Pattern JAVA_METHOD = Pattern.compile("\\)\\s*\\{[^}]*;");

    private record Judged(Submission code, Judgement judgement) {}

    final Job job;
    final JudgementView verdict;
    final RunPane pane;
    final ErrorWatch errors;

    private final App app;
    private final Desk desk;
    private final Job lookingForPython;
    private final Job warming;
    private final BiFunction<Submission, Judgement, Judgement> onJudged;
    private final Runnable onShow;
    private @Nullable Submission told;
    private @Nullable Judged judged;
    private @Nullable ProblemInput typed;

    CodeTrial(App app, Desk desk) {
        this(app, desk, (code, judgement) -> judgement, () -> {});
    }

    /**
     * @param onJudged hears each verdict, and gives the one to show
     * @param onShow hears that the user wants to see the run or the chart
     */
    CodeTrial(App app, Desk desk, BiFunction<Submission, Judgement, Judgement> onJudged, Runnable onShow) {
        this.onJudged = onJudged;
        this.onShow = onShow;
        this.app = app;
        this.desk = desk;
        this.job = new Job(app);
        this.lookingForPython = new Job(app);
        this.warming = new Job(app);
        this.verdict = new JudgementView(app);
        this.pane = new RunPane(app, this::runOn);
        this.errors = new ErrorWatch(app, desk.editor, desk.code());
        pane.frame().addListener((property, old, now) -> light());
        desk.code().addListener((property, old, now) -> {
            if (!old.problem().equals(now.problem()) || old.language() != now.language()) {
                beginAfresh();
            }
            verdict.setOutdated(!now.equals(told));
        });
        beginAfresh();
    }

    /** It says Stop while the code runs. */
    Button runButton() {
        Button run = Controls.primary("run-code", TEXT.get("run"), this::runOrStop);
        run.textProperty().bind(job.running().map(running -> TEXT.get(running ? "stop" : "run")));
        return Controls.explained(run, TEXT.get("key.run") + " (" + Shortcut.name(RUN_KEY) + ")");
    }

    List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("key.run"), this::runOrStop, RUN_KEY),
                Shortcut.of(TEXT.get("key.showMe"), this::showMe, "Shortcut+Shift+Enter"),
                Shortcut.of(TEXT.get("key.editor"), desk::takeFocus, "Shortcut+E"));
    }

    void run() {
        desk.save();
        Submission code = desk.code().get();
        if (Language.of("", code.source()) != code.language()
                && (code.language() == Language.JAVA
                        || JAVA_METHOD.matcher(code.source()).find())) {
            offerOtherLanguage(code);
            return;
        }
        pane.pause();
        job.start(
                TEXT.get("judging"),
                progress -> Judge.judge(code),
                judgement -> tell(code, onJudged.apply(code, judgement)),
                bad -> refuse(code, bad));
    }

    /** Goes to the step at which the verdict's input goes wrong. */
    private void showMe() {
        Judged last = judged;
        ProblemInput input = last == null ? null : last.judgement().inputToShow();
        if (last == null || input == null) {
            return;
        }
        onShow.run();
        Consumer<CodeRun> land = run -> {
            Judgement.Growth growth = last.judgement().growth();
            pane.show(run, growth == null ? run.trouble() : run.lastVisitTo(growth.line()))
                    .focusStage();
        };
        pane.shown()
                .map(RunView::run)
                .filter(run -> run.submission().equals(last.code())
                        && run.recording().input().equals(input))
                .ifPresentOrElse(land, () -> record(last.code(), input, land));
    }

    /** Starts Java's process ahead of the first run. Python is started only by a run. */
    void warmUp() {
        // It is never cancelled, since that would end the process.
        if (desk.code().get().language() == Language.JAVA && !warming.running().get()) {
            warming.start("", progress -> Judge.warmUp(), run -> {}, saidByTheNextRun -> {});
        }
    }

    /** Stops the picture, and saves the draft. */
    void pause() {
        pane.pause();
        desk.save();
    }

    void close() {
        errors.rest();
        job.cancel();
        lookingForPython.cancel();
        pause();
        desk.stopFollowing();
        desk.editor.dispose();
    }

    private void runOrStop() {
        errors.rest();
        if (job.running().get()) {
            job.cancel();
        } else {
            run();
        }
    }

    private void runOn(String text) {
        app.attempt(() -> {
            desk.save();
            Submission code = desk.code().get();
            ProblemInput input = code.problem().parse(text);
            typed = input;
            record(code, input, run -> pane.show(run, Position.START).focusStage());
        });
    }

    private void tell(Submission code, Judgement judgement) {
        judged = new Judged(code, judgement);
        Judgement.Growth growth = judgement.growth();
        ProblemInput input = judgement.inputToShow();
        List<Button> buttons = new ArrayList<>();
        if (input != null) {
            buttons.add(Controls.primary("show-me", TEXT.get("showMe"), this::showMe));
        }
        if (growth != null) {
            GrowthChart chart = new GrowthChart(code.problem(), growth);
            buttons.add(Controls.button("show-chart", TEXT.get("showChart"), () -> {
                onShow.run();
                pane.show(chart);
            }));
            pane.show(chart);
        } else if (judgement.verdict() == Verdict.REFUSED || (input == null && judgement.verdict() != Verdict.RIGHT)) {
            pane.invite(code.problem());
        } else {
            ProblemInput shown = input != null
                    ? input
                    : typed != null ? typed : code.problem().example();
            record(code, shown, run -> pane.show(run, Position.START));
        }
        buttons.addAll(pointAt(code, judgement.line(), judgement.message()));
        verdict.show(judgement, buttons);
        told(code);
    }

    private void record(Submission code, ProblemInput input, Consumer<CodeRun> then) {
        job.start(TEXT.get("recording"), progress -> CodeRun.record(code, input), then, bad -> refuse(code, bad));
    }

    private void refuse(Submission code, BadInput bad) {
        judged = null;
        int line = (int) bad.line();
        String reason = line > 0 ? TEXT.get("atLine", line, bad.reason()) : bad.reason();
        String advice = line > 0 && desk.ordering().get() ? "\n" + TEXT.get("order.advice") : "";
        verdict.showObstacle(
                TEXT.get(bad instanceof NotChecked ? "noVerdict" : "cannotRun"),
                reason + advice,
                pointAt(code, line, bad.reason()));
        told(code);
        if (line == 0) {
            lookForPython();
        }
    }

    /** Underlines a line of the code, and gives the button that goes there, if there is such a line. */
    private List<Button> pointAt(Submission code, int line, String message) {
        if (line < 1 || !code.equals(desk.code().get())) {
            return List.of();
        }
        desk.editor.underline(List.of(new CodeError(line, 0, 0, message)));
        if (desk.ordering().get()) {
            desk.order.light(line);
            return List.of();
        }
        return List.of(Controls.button("go-to-line", TEXT.get("goToLine", line), () -> desk.editor.goTo(line)));
    }

    private void offerOtherLanguage(Submission code) {
        Language other = code.language() == Language.JAVA ? Language.PYTHON : Language.JAVA;
        Button move = Controls.primary("run-as", TEXT.get("runAs", other.title()), () -> {
            desk.startFrom(
                    new Submission(code.problem(), other, desk.code().get().source()));
            run();
        });
        judged = null;
        verdict.showObstacle(
                TEXT.get("otherLanguage", other.title()),
                TEXT.get("otherLanguage.reason", code.language().title()),
                List.of(move));
        told(code);
    }

    private void told(Submission code) {
        told = code;
        verdict.setOutdated(!code.equals(desk.code().get()));
    }

    private void beginAfresh() {
        job.cancel();
        judged = null;
        typed = null;
        verdict.clear();
        pane.invite(desk.code().get().problem());
        lookForPython();
        warmUp();
    }

    private void lookForPython() {
        Language language = desk.code().get().language();
        lookingForPython.start(
                "",
                progress -> Judge.unavailable(language),
                (Optional<String> missing) -> missing.ifPresent(how -> {
                    Button java = Controls.button("use-java", TEXT.get("useJava"), () -> desk.choose(Language.JAVA));
                    verdict.showObstacle(TEXT.get("noPython"), how, List.of(java));
                }));
    }

    /** The lines of a run mean nothing in code that has been changed since. */
    private void light() {
        int line = pane.shown()
                .filter(view -> view.run().submission().equals(desk.code().get()))
                .flatMap(view -> pane.frame().get())
                .map(CodeFrame::line)
                .orElse(0);
        desk.editor.light(line);
        if (desk.ordering().get()) {
            desk.order.light(line);
        }
    }
}
