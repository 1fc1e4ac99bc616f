package swlab.shell.ui.floats;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.playback.floats.Errors;
import swlab.engine.playback.floats.Gallery;
import swlab.engine.playback.floats.Unit;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;
import swlab.shell.ui.cost.StageButton;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.Scroller;
import swlab.shell.ui.kit.Tabs;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;

/** The float lab: each lane's error over the whole stream, and below it the cause or the bits of the current step. */
public final class ErrorPanel extends Scroller {
    private static final Messages TEXT = Messages.of(ErrorPanel.class);
    private static final int BRIEF_MILLIS = 40;

    private final Player player;
    private final Job job;
    private final ObjectProperty<Optional<Errors>> errors = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty measurable = new SimpleBooleanProperty();
    private final MenuButton lanes;
    private @Nullable Playback measured;

    public ErrorPanel(App app, Workspace workspace) {
        player = workspace.player();
        job = new Job(app);
        setId("error-panel");
        setFitToWidth(true);
        // A bar that came and went would shift the charts under the pointer.
        setVbarPolicy(ScrollBarPolicy.ALWAYS);
        Controls.addStyles(this, ErrorPanel.class, "floats.css");

        ErrorChartView chart = new ErrorChartView(app.settings(), player, errors);
        Tabs<Unit> units = new Tabs<>(chart::setUnit);
        for (Unit unit : Unit.values()) {
            units.add(unit, "unit-" + unit.name().toLowerCase(Locale.ROOT), unit.title());
        }
        units.mark(Unit.RELATIVE);
        units.getChildren().forEach(tab -> Controls.explained((Control) tab, TEXT.get("units.about")));
        Button again = Controls.button("measure-again", TEXT.get("measure"), this::measure);
        Controls.showWhen(
                again, errors.isEqualTo(Optional.empty()).and(job.running().not()));
        VBox overview = Controls.column(
                Controls.row(Controls.text(TEXT.get("chart"), "strong"), Controls.spacer(), units),
                chart,
                new JobBar(job),
                new StageButton(player, StageContent.ERROR),
                again);
        Controls.showWhen(overview, measurable);

        Node cause = Controls.column(
                new CauseView(app, player, errors), Controls.text(TEXT.get("gallery"), "strong"), gallery(workspace));
        Node bits = Controls.column(new BitsView(app, player, errors), new StageButton(player, StageContent.BITS));
        VBox detail = new VBox(cause);
        Tabs<Node> details = new Tabs<>(chosen -> detail.getChildren().setAll(chosen));
        details.add(cause, "detail-cause", TEXT.get("tab.cause"));
        details.add(bits, "detail-bits", TEXT.get("tab.bits"));
        details.mark(cause);
        lanes = Controls.explained(Controls.menu("error-lane", "", this::laneChoices), TEXT.get("lane"));
        lanes.setMinWidth(0);

        setContent(Controls.styled(
                Controls.column(overview, Controls.row(details, Controls.spacer(), lanes), detail), "error-panel"));
        Controls.whileShown(this, this::update, player.playback(), player.lane());
    }

    private void update() {
        Playback playback = player.frame().get().playback();
        lanes.setText(playback.runs().get(player.lane().get()).title());
        lanes.setAccessibleText(TEXT.get("lane") + ": " + lanes.getText());
        lanes.setVisible(playback.runs().size() > 1);
        if (!playback.equals(measured)) {
            measure();
        }
    }

    private void measure() {
        Playback playback = player.frame().get().playback();
        measured = playback;
        job.cancel();
        errors.set(Optional.empty());
        measurable.set(playback.hasReference() && playback.operations().count() > 0);
        if (measurable.get()) {
            job.start(TEXT.get("measuring"), progress -> Optional.of(playback.errors(progress)), errors::set);
            job.awaitBriefly(BRIEF_MILLIS);
        }
    }

    private List<MenuItem> laneChoices() {
        List<Run<?>> runs = player.playback().get().runs();
        return IntStream.range(0, runs.size())
                .mapToObj(lane -> Controls.choice(
                        runs.get(lane).title(),
                        lane == player.lane().get(),
                        () -> player.lane().set(lane)))
                .toList();
    }

    /** Each opens at its end, where the damage shows. */
    private static FlowPane gallery(Workspace workspace) {
        return Controls.flow(Stream.of(Gallery.values())
                .map(example -> Controls.button(
                        "gallery-" + example.file().replace(".swl", ""),
                        example.title(),
                        () -> workspace.open(example::scenario, Position.after(Operations.LIMIT), null)))
                .toArray(Node[]::new));
    }
}
