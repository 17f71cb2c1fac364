// rocBLAS, and rocSOLVER, which works on its handles.

#include "libraries.h"

#include <array>

ABI_ENUM(rocblas_status);
ABI_ENUM(rocblas_operation);
ABI_ENUM(rocblas_fill);
ABI_HANDLE(rocblas_handle);
ABI_CONSTANT(rocblas_operation, rocblas_operation_none, 111);
ABI_CONSTANT(rocblas_operation, rocblas_operation_transpose, 112);
ABI_CONSTANT(rocblas_fill, rocblas_fill_lower, 122);

extern "C" {
rocblas_status rocblas_get_version_string(char *, size_t);
rocblas_status rocblas_create_handle(rocblas_handle *);
rocblas_status rocblas_sgemm(rocblas_handle, rocblas_operation, rocblas_operation, int, int, int,
                             const float *, const float *, int, const float *, int, const float *,
                             float *, int);
rocblas_status rocblas_saxpy(rocblas_handle, int, const float *, const float *, int, float *, int);
rocblas_status rocsolver_get_version_string(char *, size_t);
rocblas_status rocsolver_spotrf(rocblas_handle, rocblas_fill, int, float *, int, int *);
}

namespace {

constexpr float One = 1;
constexpr float Zero = 0;

std::vector<float> transposed(const std::vector<float> &matrix, int rows, int columns)
{
    std::vector<float> result(matrix.size());
    for (int i = 0; i < rows * columns; ++i)
        result[i % columns * rows + i / columns] = matrix[i];
    return result;
}

// rocBLAS stores columns first, so swapping the factors gives the product with rows first. A
// transposed factor, as in a network's linear layer, has other kernels: in Debian's build for
// gfx803 those are wrong at every size, and the plain ones only for large matrices.
size_t checkProduct(const Library &rocblas, const Hip &hip, rocblas_handle handle, int m, int k,
                    int n)
{
    const std::vector<float> a = randomFloats(m * k);
    const std::vector<float> b = randomFloats(k * n);
    const std::vector<double> expected = matrixProduct(a, b, m, k, n);
    size_t count = 0;
    for (const bool isTransposed : {false, true}) {
        float *c = hip.upload(markedFloats(m * n));
        CHECKED(rocblas, rocblas_sgemm, handle,
                isTransposed ? rocblas_operation_transpose : rocblas_operation_none,
                rocblas_operation_none, n, m, k, &One,
                hip.upload(isTransposed ? transposed(b, k, n) : b), isTransposed ? k : n,
                hip.upload(a), k, &Zero, c, n);
        count += expectClose(hip.download(c, m * n), expected);
    }
    return count;
}

// Its code is in the library itself, while that of the products is in Tensile's folder.
size_t checkSum(const Library &rocblas, const Hip &hip, rocblas_handle handle)
{
    constexpr int Count = 1000;
    const std::vector<float> x = randomFloats(Count);
    const std::vector<float> y = randomFloats(Count);
    float *sum = hip.upload(y);
    CHECKED(rocblas, rocblas_saxpy, handle, Count, &One, hip.upload(x), 1, sum, 1);
    std::vector<double> expected;
    for (int i = 0; i < Count; ++i)
        expected.push_back(double(x[i]) + y[i]);
    return expectClose(hip.download(sum, Count), expected);
}

} // namespace

size_t checkRocblas(const Library &rocblas)
{
    std::array<char, 257> version = {};
    CHECKED(rocblas, rocblas_get_version_string, version.data(), version.size() - 1);
    reportVersion(version.data());

    const Hip hip(rocblas);
    rocblas_handle handle = nullptr;
    CHECKED(rocblas, rocblas_create_handle, &handle);
    size_t count = 0;
    for (const auto [m, k, n] : {std::array{1, 1, 1}, {2, 3, 4}, {33, 65, 17}, {256, 256, 256}})
        count += checkProduct(rocblas, hip, handle, m, k, n);
    return count + checkSum(rocblas, hip, handle);
}

// The Cholesky factor of a matrix is unique, so the one that it was made from must come back.
size_t checkRocsolver(const Library &rocsolver)
{
    std::array<char, 257> version = {};
    CHECKED(rocsolver, rocsolver_get_version_string, version.data(), version.size() - 1);
    reportVersion(version.data());

    constexpr int Side = 96;
    constexpr float Diagonal = 16; // well above the rest, which keeps the problem well conditioned
    std::vector<float> lower = randomFloats(Side * Side);
    std::vector<float> upper(Side * Side);
    for (int row = 0; row < Side; ++row) {
        for (int column = 0; column < Side; ++column) {
            float &value = lower[row * Side + column];
            if (column >= row)
                value = column == row ? Diagonal : 0;
            upper[column * Side + row] = value;
        }
    }
    const std::vector<double> product = matrixProduct(lower, upper, Side, Side, Side);

    const Hip hip(rocsolver);
    rocblas_handle handle = nullptr;
    float *matrix = hip.upload(std::vector<float>(product.begin(), product.end()));
    CHECKED(rocsolver, rocblas_create_handle, &handle);
    CHECKED(rocsolver, rocsolver_spotrf, handle, rocblas_fill_lower, Side, matrix, Side,
            hip.upload(std::vector{0}));

    // With columns first, the lower factor reads as the upper one. The other half is left over.
    std::vector<float> factor = hip.download(matrix, Side * Side);
    for (int row = 0; row < Side; ++row)
        std::fill_n(factor.begin() + row * Side, row, 0);
    return expectClose(factor, std::vector<double>(upper.begin(), upper.end()));
}
