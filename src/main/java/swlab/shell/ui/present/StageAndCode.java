package swlab.shell.ui.present;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import swlab.engine.lane.Listing;
import swlab.engine.picture.Face;
import swlab.engine.scenario.StageContent;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.CodeView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.SharedChoices;
import swlab.shell.ui.player.StageView;
import swlab.shell.ui.player.Stepper;

/** A player's picture, with its listing at the right if that is wanted. */
final class StageAndCode extends HBox {
    /** The least that can be read from the back of a hall, in pixels on a screen of 1024×768. */
    private static final double CODE_SIZE = 20;

    /** The code's width on that screen, and the most that it takes where the picture can spare it. */
    private static final double CODE_WIDTH = 420;

    private static final double CODE_BESIDE_CHART = 390;
    private static final double CODE_BESIDE_DRIFT = 300;
    private static final double WIDEST_CODE = 640;
    private static final double PICTURE_WIDTH = 680;

    /** As the style sheet sets it, on both sides together. */
    private static final double CODE_MARGIN_EMS = 1;

    private final Stepper<?> player;
    private final DoubleBinding unit;
    private final CodeView code;
    private final DoubleBinding codeWidth;

    /** @param unit how much larger than 1024×768 the screen is */
    StageAndCode(Settings settings, Stepper<?> player, DoubleBinding unit, ObservableValue<Boolean> showsCode) {
        this.player = player;
        this.unit = unit;
        StageView stage = Controls.growing(new StageView(settings, player));
        stage.setPrefSize(0, 0);
        code = new CodeView(player);
        code.language().bind(SharedChoices.codeLanguage(settings));
        codeWidth = Bindings.createDoubleBinding(
                () -> code.isVisible() ? code.getWidth() : 0, code.visibleProperty(), code.widthProperty());
        sizeCode();
        Controls.showWhen(code, showsCode);
        getChildren().addAll(stage, code);
    }

    /** It is 0 while the code is hidden. */
    ObservableValue<Number> codeWidth() {
        return codeWidth;
    }

    /** The code never shrinks to fit. Long lines are broken, and a long listing moves to keep the lit line in view. */
    private void sizeCode() {
        code.styleProperty().bind(unit.map(each -> "-fx-font-size: " + codeSize() + "px"));
        DoubleBinding width = Bindings.createDoubleBinding(
                this::wantedWidth, unit, widthProperty(), code.language(), player.options(), player.playable());
        code.prefWidthProperty().bind(width);
        code.columns().bind(width.map(pixels ->
                (int) ((pixels.doubleValue() - CODE_MARGIN_EMS * codeSize()) / Face.MONO.width("0", codeSize()))));
        code.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        code.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        code.setMinSize(USE_PREF_SIZE, 0);
        code.setPrefHeight(0);
    }

    private double wantedWidth() {
        if (player instanceof Player run && run.stage() != StageContent.LANES) {
            return Math.ceil(unit.get() * (run.stage() == StageContent.DRIFT ? CODE_BESIDE_DRIFT : CODE_BESIDE_CHART));
        }
        boolean brief = player instanceof Player && code.language().get().equals(Listing.PSEUDOCODE);
        double spare = Math.min(WIDEST_CODE, getWidth() / unit.get() - PICTURE_WIDTH);
        return Math.ceil(unit.get() * (brief ? CODE_WIDTH : Math.max(CODE_WIDTH, spare)));
    }

    private int codeSize() {
        return (int) (CODE_SIZE * unit.get());
    }
}
