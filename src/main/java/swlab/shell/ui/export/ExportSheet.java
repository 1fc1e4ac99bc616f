package swlab.shell.ui.export;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.export.Export;
import swlab.feature.export.ExportProgress;
import swlab.feature.export.ExportSettings;
import swlab.feature.export.Format;
import swlab.feature.export.OperationRange;
import swlab.feature.export.Size;
import swlab.feature.export.Variants;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;

/** The dialog of one export: its options, a preview, and then its progress. Closing it cancels the export. */
final class ExportSheet {
    private static final Messages TEXT = Messages.of(ExportSheet.class);

    private static final double PREVIEW_PIXELS = 900;

    private record Plan(Export export, @Nullable Image preview) {}

    private final App app;
    private final Playable<?> playback;
    private final ExportForm form;
    private final Job planning;
    private final Job writing;
    private final ImageView preview = new ImageView();
    private final Label status = Controls.text("");
    private final ObjectProperty<@Nullable Export> planned = new SimpleObjectProperty<>();
    private Runnable close = () -> {};

    ExportSheet(App app, Playable<?> playback, ExportForm form) {
        this.app = app;
        this.playback = playback;
        this.form = form;
        this.planning = new Job(app);
        this.writing = new Job(app);
    }

    static Image image(Playable<?> playback, ExportSettings settings, boolean ofSteps, double zoom) {
        BufferedImage drawn = Export.image(playback, settings, ofSteps, zoom);
        int width = drawn.getWidth();
        int height = drawn.getHeight();
        int[] pixels = drawn.getRGB(0, 0, width, height, null, 0, width);
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }

    void show(String title, String about) {
        Button save = Controls.primary("export-save", TEXT.get("save"), this::choose);
        save.setDefaultButton(true);
        save.disableProperty().bind(planned.isNull().or(writing.running()));
        form.disableProperty().bind(writing.running());
        form.onChange(this::plan);
        status.setId("export-status");
        HBox body = Controls.styled(new HBox(form), "export-body");
        if (form.format().content().hasPictures()) {
            body.getChildren().add(previewFrame());
        }
        HBox foot = Controls.row(status, Controls.spacer(), save);
        Controls.showWhen(foot, writing.running().not());
        VBox content = new VBox(Controls.text(about, "muted"), body, foot, new JobBar(writing)) {
            /** The dialog asks without a width, and would then leave no room for text that wraps. */
            @Override
            protected double computePrefHeight(double width) {
                return super.computePrefHeight(width < 0 ? getPrefWidth() : width);
            }
        };
        Controls.styled(content, "column", form.format().content().hasPictures() ? "export-wide" : "export-narrow");
        Controls.addStyles(content, ExportSheet.class, "export.css");
        close = app.showSheet(title, content);
        Controls.whenHidden(content, () -> {
            planning.cancel();
            writing.cancel();
        });
        plan();
    }

    private Node previewFrame() {
        StackPane frame = Controls.growing(Controls.styled(new StackPane(preview), "export-preview"));
        frame.setMinSize(0, 0);
        preview.setId("export-preview");
        preview.setAccessibleText(TEXT.get("preview"));
        preview.setPreserveRatio(true);
        preview.fitWidthProperty().bind(frame.widthProperty().subtract(16));
        preview.fitHeightProperty().bind(frame.heightProperty().subtract(16));
        return frame;
    }

    private void plan() {
        planned.set(null);
        Format format = form.format();
        try {
            ExportSettings settings = form.settings();
            Variants variants = form.variants();
            planning.start(
                    TEXT.get("preview"),
                    progress -> new Plan(
                            new Export(playback, format, settings, variants),
                            format.content().hasPictures() ? preview(format, settings) : null),
                    this::accept,
                    this::refuse);
        } catch (BadInput complaint) {
            planning.cancel();
            refuse(complaint);
        }
    }

    /** The step on screen if the export has it, or else its first operation. */
    private Image preview(Format format, ExportSettings settings) {
        int operation = settings.at().operation();
        OperationRange span = settings.span();
        boolean included = !format.content().hasSteps() || (operation >= span.first() && operation <= span.last());
        Size size = settings.size();
        Position at = included ? settings.at() : Position.after(Math.min(span.first(), span.last()));
        return image(
                playback,
                settings.withAt(at),
                form.format().content().hasSteps(),
                PREVIEW_PIXELS / Math.max(size.width(), size.height()));
    }

    private void accept(Plan plan) {
        planned.set(plan.export());
        preview.setImage(plan.preview());
        Format.Content content = form.format().content();
        String count = TEXT.get(
                content.hasSteps() ? "steps" : "rows",
                Messages.count(plan.export().count()));
        status.getStyleClass().remove("bad");
        status.setText(content == Format.Content.PICTURE ? "" : count);
    }

    private void refuse(BadInput complaint) {
        status.getStyleClass().remove("bad");
        status.getStyleClass().add("bad");
        status.setText(complaint.describe());
    }

    private void choose() {
        Export export = planned.get();
        if (export != null) {
            app.files().save(form.format().title(), suggestedName()).ifPresent(name -> confirm(export, name));
        }
    }

    /** The chooser has asked only about the name that was typed, not about the files beside it. */
    private void confirm(Export export, Path name) {
        List<Path> others = export.unnamedFilesInTheWay(name);
        if (others.isEmpty()) {
            write(export, name);
            return;
        }
        String first = String.valueOf(others.get(0).getFileName());
        VBox question = Controls.column(
                Controls.text(TEXT.get(others.size() == 1 ? "exists" : "exist", first, others.size() - 1)));
        Runnable dismiss = app.showSheet(TEXT.get("replace.title"), question);
        Button replace = Controls.button("export-replace", TEXT.get("replace"), () -> {
            dismiss.run();
            write(export, name);
        });
        question.getChildren()
                .add(Controls.row(
                        Controls.spacer(), Controls.button("export-keep", TEXT.get("keep"), dismiss), replace));
    }

    private void write(Export export, Path name) {
        Function<DoubleConsumer, ExportProgress> cancellable = cancelledWith(writing);
        writing.start(
                TEXT.get("writing"),
                progress -> {
                    export.write(name, cancellable.apply(progress));
                    return export.files(name);
                },
                files -> {
                    close.run();
                    Path last = files.get(files.size() - 1);
                    String key = files.size() == 1 ? "saved" : files.size() == 2 ? "saved.two" : "saved.many";
                    app.tell(TEXT.get(key, files.get(0), String.valueOf(last.getFileName())));
                },
                this::refuse);
    }

    /** Java2D swallows an interrupt that arrives while it reads a font, so the job's own cancel is not enough. */
    static Function<DoubleConsumer, ExportProgress> cancelledWith(Job job) {
        AtomicBoolean stopped = new AtomicBoolean();
        job.running().addListener((unused, before, running) -> stopped.compareAndSet(false, !running));
        return progress -> (done, total) -> {
            if (stopped.get()) {
                throw new CancellationException();
            }
            progress.accept((double) done / total);
        };
    }

    static String fileStem(String title) {
        String words = Pattern.compile("[\\p{L}\\p{N}]{1,20}")
                .matcher(title.toLowerCase(Locale.ROOT))
                .results()
                .limit(6)
                .map(word -> word.group())
                .collect(Collectors.joining("-"));
        return words.isEmpty() ? "sliding-window" : words;
    }

    private String suggestedName() {
        // Slides and a worksheet are both PDFs, and should not replace each other.
        String kind = form.format().content() == Format.Content.WORKSHEET ? TEXT.get("worksheet.suffix") : "";
        return fileStem(playback.title()) + kind + "." + form.format().extension();
    }
}
