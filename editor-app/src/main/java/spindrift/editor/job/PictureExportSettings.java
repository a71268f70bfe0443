package spindrift.editor.job;

import spindrift.pipeline.pictures.FrameSequence;
import spindrift.pipeline.pictures.PictureFormat;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The settings of a picture export. */
record PictureExportSettings(GroupValues<PictureExportSettings> values) implements Group<PictureExportSettings> {
    static final Form<PictureExportSettings> FORM = new Form<>(PictureExportSettings::new);

    private static final Quantity PIXELS =
            Quantity.of("px", 160, 3840, 40).limits(1, 8192).wholeNumbers();

    static final Parameter<PictureExportSettings, Double> WIDTH =
            FORM.add("exportWidth", "Width", PIXELS, 1920.0, "The width of each picture.");

    static final Parameter<PictureExportSettings, Double> HEIGHT =
            FORM.add("exportHeight", "Height", PIXELS, 1080.0, "The height of each picture.");

    static final Parameter<PictureExportSettings, PictureFormat> FORMAT = FORM.add(
            "exportFormat",
            "Format",
            new EnumType<>(PictureFormat.class),
            PictureFormat.PNG,
            "The format of a still or of frames. An EXR holds linear light, with no bloom or tone curve.");

    static final Parameter<PictureExportSettings, Double> FROM = FORM.add(
            "exportFrom",
            "From",
            Quantity.of("s", 0, 180, 5).limits(0, 10_000_000),
            0.0,
            "The time of the still, or of the first frame.");

    static final Parameter<PictureExportSettings, Double> SECONDS = FORM.add(
            "exportSeconds",
            "Length",
            FrameSequence.SECONDS.limits(0.01, 7200),
            10.0,
            "The length of a sequence or a movie.");

    static final Parameter<PictureExportSettings, Double> RATE = FORM.add(
            "exportRate",
            "Frame rate",
            FrameSequence.FRAMES_PER_SECOND,
            30.0,
            "The frame rate of a sequence or a movie.");
}
