// The libraries that Debian 12 does not package, and the HIP calls that the probe makes through
// them, computed on the CPU and written apart from the probe's own references. They show that each
// check tells right numbers from wrong ones, and nothing about the real libraries, which
// tests/real/pytorch/check-libraries.sh runs. STAND_IN_MODE: wrong, segfault, abort or chatter.

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstring>
#include <numbers>
#include <string_view>
#include <vector>

namespace {

constexpr int Transpose = 112;

using Shape = std::array<int, 4>;

std::vector<std::pair<const float *, float *>> s_members;
size_t s_count = 0;
std::vector<float> s_matrix;

bool isMode(std::string_view mode)
{
    const char *current = std::getenv("STAND_IN_MODE");
    return current && current == mode;
}

// One value among all, and by little.
void spoil(float &value)
{
    if (isMode("wrong"))
        value += 0.05F;
}

int copyVersion(char *buffer)
{
    // Through the C library, which must not get the blame.
    static char *volatile nowhere = nullptr;
    if (isMode("segfault"))
        std::puts(nowhere + 1);
    if (isMode("chatter"))
        std::fputs("/opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory\n", stderr);
    if (isMode("abort")) {
        std::fputs(
            "\"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!\"\n",
            stderr);
        std::abort();
    }
    std::strcpy(buffer, "1.2.3");
    return 0;
}

template<typename T>
int give(T *place, T value)
{
    *place = value;
    return 0;
}

} // namespace

#define DOES_NOTHING(name)                                                                         \
    int name()                                                                                     \
    {                                                                                              \
        return 0;                                                                                  \
    }

extern "C" {

#ifdef __x86_64__
// What rocBLAS did before 6.3.
void convert_half_precision()
{
    asm volatile("vcvtph2ps %xmm0, %xmm0");
}
#endif

DOES_NOTHING(hipSetDevice)
DOES_NOTHING(hipDeviceSynchronize)

int hipGetDeviceCount(int *count)
{
    return give(
        count,
        int(std::ranges::count(std::string_view(std::getenv("HIP_VISIBLE_DEVICES")), ',') + 1));
}

int hipMalloc(void **buffer, size_t bytes)
{
    return give(buffer, std::malloc(bytes));
}

int hipMemcpy(void *to, const void *from, size_t bytes)
{
    std::memcpy(to, from, bytes);
    return 0;
}

DOES_NOTHING(rocblas_create_handle)

int rocblas_get_version_string(char *buffer)
{
    return copyVersion(buffer);
}

int rocblas_sgemm(void *, int operation, int, int m, int n, int k, const float *, const float *a,
                  int lda, const float *b, int ldb, const float *, float *c, int ldc)
{
    for (int i = 0; i < m * n; ++i) {
        float &sum = c[i % m + i / m * ldc] = 0;
        for (int j = 0; j < k; ++j)
            sum +=
                a[operation == Transpose ? j + i % m * lda : i % m + j * lda] * b[j + i / m * ldb];
    }
    spoil(c[m - 1]);
    return 0;
}

int rocblas_saxpy(void *, int n, const float *alpha, const float *x, int, float *y)
{
    for (int i = 0; i < n; ++i)
        y[i] += *alpha * x[i];
    return 0;
}

int rocsolver_get_version_string(char *buffer)
{
    return copyVersion(buffer);
}

int rocsolver_spotrf(void *, int, int n, float *a, int lda)
{
    for (int column = 0; column < n; ++column) {
        for (int row = column; row < n; ++row) {
            float &value = a[row + column * lda];
            for (int j = 0; j < column; ++j)
                value -= a[row + j * lda] * a[column + j * lda];
            value = row == column ? std::sqrt(value) : value / a[column + column * lda];
        }
    }
    spoil(a[n - 1]);
    return 0;
}

DOES_NOTHING(rocfft_setup)

int rocfft_get_version_string(char *buffer)
{
    return copyVersion(buffer);
}

int rocfft_plan_create(size_t *plan, int, int, int, size_t, const size_t *lengths)
{
    return give(plan, *lengths);
}

int rocfft_execute(size_t length, std::complex<float> **in, std::complex<float> **out)
{
    for (size_t k = 0; k < length; ++k) {
        const float turn = -2 * std::numbers::pi_v<float> / float(length);
        (*out)[k] = 0;
        for (size_t j = 0; j < length; ++j)
            (*out)[k] += (*in)[j] * std::polar(1.0F, turn * float(j * k % length));
    }
    spoil(*reinterpret_cast<float *>(*out));
    return 0;
}

DOES_NOTHING(ncclCommInitAll)
DOES_NOTHING(ncclGroupStart)

int ncclGetVersion(int *version)
{
    return give(version, 21203);
}

int ncclAllReduce(const float *in, float *out, size_t count)
{
    s_members.emplace_back(in, out);
    return give(&s_count, count);
}

int ncclGroupEnd()
{
    for (const auto &[unused, out] : s_members) {
        std::fill_n(out, s_count, 0);
        for (const auto &member : s_members)
            std::transform(out, out + s_count, member.first, out, std::plus());
        spoil(*out);
    }
    return 0;
}

DOES_NOTHING(miopenCreate)
DOES_NOTHING(miopenCreateConvolutionDescriptor)
DOES_NOTHING(miopenInitConvolutionDescriptor)
DOES_NOTHING(miopenConvolutionForwardGetWorkSpaceSize)

int miopenGetVersion(size_t *major)
{
    return give(major, size_t(1));
}

int miopenCreateTensorDescriptor(Shape **shape)
{
    return give(shape, new Shape);
}

int miopenSet4dTensorDescriptor(Shape *shape, int, int n, int c, int h, int w)
{
    return give(shape, {n, c, h, w});
}

int miopenFindConvolutionForwardAlgorithm(void *, void *, void *, void *, void *, void *, void *,
                                          void *, int, int *found)
{
    return give(found, 1);
}

int miopenConvolutionForward(void *, void *, const Shape *xShape, const float *x,
                             const Shape *wShape, const float *w, void *, int, void *,
                             const Shape *yShape, float *y)
{
    const auto [filters, channels, height, width] = *wShape;
    const int side = (*yShape)[2];
    for (int i = 0; i < filters * side * side; ++i) {
        const float *weight = w + i / (side * side) * channels * height * width;
        y[i] = 0;
        for (int channel = 0; channel < channels; ++channel) {
            for (int row = i / side % side; row < i / side % side + height; ++row) {
                for (int column = i % side; column < i % side + width; ++column)
                    y[i] += *weight++ * x[(channel * (*xShape)[2] + row) * (*xShape)[3] + column];
            }
        }
    }
    spoil(*y);
    return 0;
}

DOES_NOTHING(migraphx_onnx_options_create)
DOES_NOTHING(migraphx_parse_onnx_buffer)
DOES_NOTHING(migraphx_target_create)
DOES_NOTHING(migraphx_compile_options_create)
DOES_NOTHING(migraphx_compile_options_set_offload_copy)
DOES_NOTHING(migraphx_program_compile)
DOES_NOTHING(migraphx_program_get_parameter_shapes)
DOES_NOTHING(migraphx_program_parameter_shapes_get)
DOES_NOTHING(migraphx_program_parameters_create)
DOES_NOTHING(migraphx_program_parameters_add)
DOES_NOTHING(migraphx_program_run)
DOES_NOTHING(migraphx_arguments_get)

int migraphx_argument_create(void *, void *, const float *x)
{
    constexpr int Side = 64;
    s_matrix.resize(Side * Side);
    rocblas_sgemm({}, 0, 0, Side, Side, Side, {}, x, Side, x, Side, {}, s_matrix.data(), Side);
    for (float &value : s_matrix)
        value = std::max(value, 0.0F);
    spoil(s_matrix.front());
    return 0;
}

int migraphx_argument_buffer(float **buffer)
{
    return give(buffer, s_matrix.data());
}
}
