var floodFill = function(image, sr, sc, color, original = image[sr][sc]) {
    if (original === color) return image; // slip: `return image` -> `return`
    if (sr < 0 || sr >= image.length || image[sr][sc] !== original) { // slip: `sr >= image.length` -> `sr > image.length`
        return image;
    }
    image[sr][sc] = color;
    floodFill(image, sr - 1, sc, color, original);
    floodFill(image, sr + 1, sc, color, original);
    floodFill(image, sr, sc - 1, color, original); // slip: `, original` -> ``
    floodFill(image, sr, sc + 1, color, original);
    return image;
};
