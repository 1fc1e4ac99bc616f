package swlab.shell.ui.playground;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Listing;
import swlab.engine.lane.program.PlainProgram;
import swlab.engine.playback.Run;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problems;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.CodeView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.SharedChoices;

/** The listing, with the choice of its language and of the lane to follow. A whole program can be taken away to edit. */
final class CodePanel extends VBox {
    private static final Messages TEXT = Messages.of(CodePanel.class);

    private final Player player;
    private final CodeView code;
    private final ToggleButton pseudocode = Controls.styled(new ToggleButton(TEXT.get("code.pseudo")), "small");
    private final ToggleButton python = Controls.styled(new ToggleButton("Python"), "small");
    private final ToggleButton java = Controls.styled(new ToggleButton("Java"), "small");
    private final CheckBox library = new CheckBox(TEXT.get("code.library"));

    CodePanel(App app, Player player) {
        this.player = player;
        code = Controls.growing(new CodeView(player));
        Controls.explained(pseudocode, TEXT.get("code.pseudo.help"));
        Controls.explained(python, TEXT.get("code.program.help", "Python"));
        Controls.explained(java, TEXT.get("code.program.help", "Java"));
        python.setId("code-python");
        java.setId("code-java");
        library.setId("code-library");
        SegmentedButton languages = new SegmentedButton(pseudocode, python, java);
        ObjectProperty<String> chosen = SharedChoices.codeLanguage(app.settings());
        code.language().bind(chosen);
        Controls.whileShown(this, () -> mark(chosen.get()), chosen);
        mark(chosen.get());
        for (ButtonBase choice : List.of(pseudocode, python, java, library)) {
            choice.setOnAction(event -> {
                // A click on the chosen language would leave none marked.
                if (languages.getToggleGroup().getSelectedToggle() != null) {
                    chosen.set(language());
                }
                mark(chosen.get());
            });
        }
        BooleanBinding hasProgram =
                Bindings.createBooleanBinding(() -> program().isPresent(), player.frame(), player.lane());
        Button edit = Controls.button("code-edit", TEXT.get("code.edit"), () -> edit(app));
        edit.disableProperty().bind(code.language().isEqualTo(Listing.JAVA));
        Controls.showWhen(library, java.selectedProperty());
        VBox foot = Controls.styled(new VBox(Controls.flow(edit, library)), "code-choices");
        Controls.showWhen(foot, hasProgram.and(pseudocode.selectedProperty().not()));
        Label noPython = Controls.text(TEXT.get("code.noPython"), "muted", "code-choices");
        Controls.showWhen(noPython, python.selectedProperty().and(hasProgram.not()));
        getChildren()
                .addAll(Controls.styled(Controls.flow(languages, laneMenu()), "code-choices"), noPython, code, foot);
    }

    /** Real code has longer lines than pseudocode. */
    ObservableValue<Boolean> wide() {
        return pseudocode.selectedProperty().map(selected -> !selected);
    }

    private void mark(String language) {
        pseudocode.setSelected(language.equals(Listing.PSEUDOCODE));
        python.setSelected(language.equals(PlainProgram.PYTHON));
        java.setSelected(language.equals(PlainProgram.JAVA) || language.equals(Listing.JAVA));
        library.setSelected(language.equals(Listing.JAVA));
    }

    private String language() {
        if (java.isSelected()) {
            return library.isSelected() ? Listing.JAVA : PlainProgram.JAVA;
        }
        return python.isSelected() ? PlainProgram.PYTHON : Listing.PSEUDOCODE;
    }

    private Algorithm speaker() {
        return player.frame().get().speaker(player.lane().get()).algorithm();
    }

    private Optional<PlainProgram> program() {
        return PlainProgram.of(
                speaker().id(), player.frame().get().playback().aggregation().name());
    }

    private void edit(App app) {
        program()
                .ifPresent(program -> app.editCode(new Submission(
                        Problems.byId(program.problem()),
                        python.isSelected() ? Language.PYTHON : Language.JAVA,
                        program.source(language()))));
    }

    private MenuButton laneMenu() {
        MenuButton lane = Controls.styled(Controls.menu("code-lane", "", this::laneItems), "small");
        lane.setAccessibleHelp(TEXT.get("code.lane"));
        lane.textProperty().bind(Bindings.createStringBinding(() -> speaker().title(), player.frame(), player.lane()));
        Controls.showWhen(lane, player.playback().map(run -> run.runs().size() > 1));
        return lane;
    }

    private List<MenuItem> laneItems() {
        List<Run<?>> runs = player.playback().get().runs();
        return IntStream.range(0, runs.size())
                .mapToObj(i -> Controls.choice(
                        runs.get(i).title(),
                        player.lane().get() == i,
                        () -> player.lane().set(i)))
                .toList();
    }
}
