package swlab.shell.ui.formula;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.formula.Definition;
import swlab.engine.formula.Fields;
import swlab.engine.formula.Finding;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.formula.Law;
import swlab.engine.formula.LawChecker;
import swlab.engine.formula.Part;
import swlab.engine.formula.Template;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.UnusedText;
import swlab.shell.ui.player.Workspace;

/** The editor for one's own aggregation. Every keystroke reads the formulas again and restarts the law checker. */
public final class FormulaDialog {
    private static final Messages TEXT = Messages.of(FormulaDialog.class);
    private static final List<Double> SAMPLE = List.of(3.0, 1.0, 4.0);

    private final App app;
    private final Workspace workspace;
    private final Job job;
    private final FormulaForm form;
    private final LawList laws = new LawList();
    private final Label status = Controls.text("");
    private final Button use = Controls.primary("formula-use", TEXT.get("use"), this::use);
    private Runnable close = () -> {};

    private FormulaDialog(App app, Workspace workspace) {
        this.app = app;
        this.workspace = workspace;
        this.job = new Job(app);
        this.form = new FormulaForm(
                this::check, Controls.menu("formula-templates", TEXT.get("templates"), this::templates));
    }

    public static void show(App app, Workspace workspace) {
        FormulaDialog dialog = new FormulaDialog(app, workspace);
        Region view = dialog.view();
        dialog.fill(view);
        dialog.close = app.showSheet(TEXT.get("editor"), view);
    }

    private Region view() {
        status.setId("formula-status");
        Label help = Controls.text(TEXT.get("help", String.join(" ", Definition.functions())), "hint");
        VBox body = Controls.styled(Controls.column(form, help, new Separator(), laws), "body");
        HBox buttons = Controls.row(
                Controls.growing(status), Controls.button("formula-close", TEXT.get("close"), () -> close.run()), use);
        status.setMaxWidth(Double.MAX_VALUE);
        VBox view =
                Controls.styled(Controls.column(Controls.growing(Controls.scrolling(body)), buttons), "formula-dialog");
        Controls.addStyles(view, FormulaDialog.class, "formula.css");
        Controls.whenHidden(view, job::cancel);
        return view;
    }

    /** Fills the form with the formulas that ran last, or with what was typed over them and not used. */
    private void fill(Region view) {
        List<String> running = workspace.scenario().formulas();
        String saved = String.join(
                "\n",
                FormulaText.of(running.isEmpty() ? LastFormulas.recall(app.settings()) : running)
                        .formulas());
        UnusedText unused = LastFormulas.unused(app.settings());
        form.fill(FormulaText.of(unused.startFor(saved).lines().toList()));
        Controls.whenHidden(
                view, () -> unused.keep(saved, String.join("\n", form.text().formulas())));
    }

    private List<MenuItem> templates() {
        return Stream.of(Template.values())
                .map(template -> Controls.item(template.title(), () -> form.fill(FormulaText.of(template.formulas()))))
                .toList();
    }

    private void check() {
        FormulaText text = form.text();
        Scenario settings = AggregationSwitch.withFormulas(workspace.scenario(), text.formulas());
        FormulaAggregation op;
        try {
            op = new FormulaAggregation(Definition.parse(settings.formulas()), settings.numbers());
        } catch (BadInput complaint) {
            job.cancel();
            laws.waiting(TEXT.get("notChecked"));
            report(
                    TEXT.get(
                            "mistake", TEXT.get("part." + text.blamed(complaint).id()), complaint.reason()),
                    text.blamed(complaint));
            return;
        }
        report(trial(op), null);
        laws.waiting(TEXT.get("checking"));
        job.start(
                TEXT.get("checking"),
                progress -> LawChecker.check(op),
                findings -> laws.show(op, findings, finding -> load(settings, finding, findings)));
    }

    private void report(String message, @Nullable Part faulty) {
        status.setText(message);
        status.getStyleClass().setAll("label", faulty == null ? "trial" : "broken");
        form.blame(faulty);
        use.setDisable(faulty != null);
    }

    /** Shows what the formulas make of three sample values. */
    private static String trial(FormulaAggregation op) {
        List<Element> elements = IntStream.range(0, SAMPLE.size())
                .mapToObj(i -> new Element(i, op.numbers().of(SAMPLE.get(i))))
                .toList();
        List<Fields> units = elements.stream().map(op::unit).toList();
        Fields all = units.stream().reduce(op::combine).orElseThrow();
        return TEXT.get(
                "trial",
                AggregateFormatter.list(elements.size(), i -> elements.get(i).text()),
                op.expression(
                        units.stream()
                                .map(op::show)
                                .map(AggregateFormatter::brief)
                                .toList(),
                        true),
                AggregateFormatter.brief(op.show(all)),
                AggregateFormatter.result(op.finalize(all)));
    }

    private void use() {
        List<String> formulas = form.text().formulas();
        close.run();
        AggregationSwitch.apply(
                workspace,
                scenario -> AggregationSwitch.keepFittingLanes(AggregationSwitch.withFormulas(scenario, formulas)));
    }

    private void load(Scenario settings, Finding finding, List<Finding> all) {
        close.run();
        Scenario example = Counterexample.scenario(settings, finding);
        workspace.open(example, Position.after(Operations.of(example).count()));
        boolean emptyToo = finding.law() != Law.IDENTITY
                && all.stream()
                        .anyMatch(other -> other.law() == Law.IDENTITY && other.verdict() == Finding.Verdict.BROKEN);
        app.tell(
                finding.law().title() + ": " + finding.evidence()
                        + (emptyToo ? " " + TEXT.get("example.emptyToo") : ""),
                new App.Offer(TEXT.get("edit"), () -> show(app, workspace)));
    }
}
